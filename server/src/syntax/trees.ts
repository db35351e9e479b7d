import type { Edit, Node, Tree } from "web-tree-sitter";

/** A text's tree, and the one to parse it from after an edit. Both live in WebAssembly memory until they are freed. */
export class Trees {
  private tree: Tree | undefined;
  private rootNode: Node | undefined;

  constructor(
    /** The last tree without an error, if any, with the edits since. Little of a broken tree can be reused. */
    private base?: Tree,
  ) {}

  get isEmpty(): boolean {
    return !this.base;
  }

  /** Parses the text, unless that was done since the last edit. */
  root(parse: (base: Tree | undefined) => Tree): Node {
    if (this.rootNode) return this.rootNode;
    this.tree = parse(this.base);
    this.rootNode = this.tree.rootNode;
    if (!this.rootNode.hasError || (this.base?.rootNode.hasError ?? true)) {
      this.base?.delete();
      this.base = this.tree.copy();
    }
    return this.rootNode;
  }

  edit(edit: Edit): void {
    this.tree?.delete();
    this.tree = this.rootNode = undefined;
    this.base?.edit(edit);
  }

  /** Trees that start from the same base, and leave these alone. */
  fork(): Trees {
    return new Trees(this.base?.copy());
  }

  free(): void {
    this.tree?.delete();
    this.base?.delete();
    this.tree = this.rootNode = this.base = undefined;
  }
}
