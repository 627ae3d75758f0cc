import { expect, it } from "vitest";
import { generateTown } from "../../city/town.js";
import { withNamedBlocks } from "./named-blocks.js";

const stepListing = (result_key, ids) => {
  const result = { result_key, blocks: ids.map((block_id) => ({ block_id })) };
  return { result, text: JSON.stringify(result) };
};

it("marks the blocks that the answer names and that came from the map's own result", () => {
  const inquiry = {
    city: generateTown({ blocks: 10 }),
    reading: { blocks: [] },
    steps: [stepListing("nearest_park", [3, 5, 7]), stepListing("nearest_school", [8])],
  };
  const answer = "Block 5 is farthest from a park, and block 8 from a school.\n\n| 3 | 7 |";
  expect(withNamedBlocks(inquiry, answer, { key: "nearest_park" }).marks).toEqual([
    { block: 5, kind: "named" },
    { block: 3, kind: "named" },
  ]);
});
