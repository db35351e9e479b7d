import type { Span } from "./model";

/** `span` was replaced by text that is longer by `distance`. */
export interface Replacement {
  span: Span;
  distance: number;
}

/** Where an offset is after an edit. Offsets keep their order. */
export function moved(offset: number, { span, distance }: Replacement): number {
  return offset >= span.end ? offset + distance : Math.min(offset, span.start);
}

export function movedSpans(spans: Span[], edit: Replacement): Span[] {
  return spans.map(({ start, end }) => ({ start: moved(start, edit), end: moved(end, edit) }));
}

export function move(span: Span, edit: Replacement): void {
  span.start = moved(span.start, edit);
  span.end = moved(span.end, edit);
}

/** A span that moves with its statement, at no cost to an edit above it. Spreading one loses its offsets. */
export class Placed implements Span {
  declare private readonly statement: Span;
  declare private from: number;
  declare private to: number;

  constructor(statement: Span, start: number, end: number) {
    this.statement = statement;
    this.from = start - statement.start;
    this.to = end - statement.start;
  }

  get start(): number {
    return this.statement.start + this.from;
  }

  get end(): number {
    return this.statement.start + this.to;
  }

  /** Follows an edit inside the statement. */
  move(edit: Replacement): void {
    this.from = moved(this.start, edit) - this.statement.start;
    this.to = moved(this.end, edit) - this.statement.start;
  }
}
