import { basename, resolve } from "node:path";
import { readBlocks } from "./blocks/read-blocks.js";
import { findCityFiles } from "./find-files.js";
import { doubtsAbout } from "./matrix/doubts.js";
import { estimateMinutes, TIMES_ESTIMATED } from "./matrix/minutes.js";
import { readMatrix } from "./matrix/read-matrix.js";
import type { City } from "./model.js";
import { BUILT_IN_NORMS } from "./services/built-in-norms.js";
import { gatherServices } from "./services/gather.js";
import { readAliases, readNorms } from "./services/read-norms.js";

/** Reads the city in a folder. Whatever is wrong with it is an InputError that names the file. */
export async function loadCity(folder: string): Promise<City> {
  const files = await findCityFiles(folder);
  const norms = files.norms ? await readNorms(files.norms) : BUILT_IN_NORMS;
  const aliases = files.aliases ? await readAliases(files.aliases) : undefined;
  const { supply, hasOwnIds, ...blocks } = await readBlocks(files.blocks);
  const minutes = files.matrix
    ? await readMatrix(files.matrix, { ...blocks, hasOwnIds })
    : estimateMinutes(blocks);
  return {
    ...blocks,
    name: basename(resolve(folder)),
    services: gatherServices(supply, norms, aliases),
    minutes,
    notes: [...(files.matrix ? doubtsAbout({ ...blocks, minutes }) : [TIMES_ESTIMATED]), ...files.notes],
  };
}
