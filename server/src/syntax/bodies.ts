/** Walks over statements, which form a tree: a body lists statements, and each of those may own bodies. */
import type { Body, Statement } from "./model";
import { move, type Replacement } from "./placed";

/** The index of the first statement that ends at or after the offset. */
export function firstReaching(statements: Statement[], offset: number): number {
  let [low, high] = [0, statements.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((statements[middle]?.end ?? Infinity) < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** In source order, nested ones included. */
export function withNested(statements: Statement[], found: Statement[] = []): Statement[] {
  for (const statement of statements) {
    found.push(statement);
    for (const body of statement.bodies) withNested(body.statements, found);
  }
  return found;
}

/** Outermost first. */
export function statementsAround(bodies: Body[], offset: number, found: Statement[] = []): Statement[] {
  for (const { statements } of bodies) {
    let index = firstReaching(statements, offset);
    for (let statement = statements[index]; statement && statement.start <= offset; statement = statements[++index]) {
      found.push(statement);
      statementsAround(statement.bodies, offset, found);
    }
  }
  return found;
}

/** Moves what follows an edit, and marks the statements that it touches. */
export function followEdit(bodies: Body[], edit: Replacement): void {
  const { span, distance } = edit;
  for (const body of bodies) {
    const { statements } = body;
    move(body, edit);
    let index = firstReaching(statements, span.start);
    for (let statement = statements[index]; statement; statement = statements[++index]) {
      const isOwner = statement.bodies.length > 0;
      if (isOwner) followEdit(statement.bodies, edit);
      if (statement.start > span.end) {
        statement.start += distance;
        statement.end += distance;
        continue;
      }
      statement.mustBeReread = true;
      // An owner is kept as it is if the edit is read through a window into one of its bodies.
      if (isOwner) for (const placed of statement.spans) placed.move(edit);
      move(statement, edit);
    }
  }
}
