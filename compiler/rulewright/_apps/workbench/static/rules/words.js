// The sentence editor's own catalog.
import { wordsOf } from "../words.js";

export const say = wordsOf("workbench_rules");
