import type { Look } from "../board/look.js";
import type { Edit, NodeView, PositionView, Side, StudyState } from "../protocol.js";
import type { Path } from "./tree.js";

/** All that the parts of the page need in order to draw themselves. */
export interface Scene {
  study: StudyState;
  /** The index of the node on the board. */
  at: number;
  node: NodeView;
  path: Path;
  /** What the rules say there, once the server has told. */
  position: PositionView | undefined;
  look: Look;
  near: Side;
  go(index: number): void;
  /** Says whether the edit was saved. A refusal has been shown by then. */
  edit(edit: Edit, path?: Path): Promise<boolean>;
}
