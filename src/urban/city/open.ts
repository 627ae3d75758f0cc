import type { Settings } from "../../base/settings.js";
import { holdsCity } from "./find-files.js";
import type { City } from "./model.js";

const DEFAULT_FOLDER = "data";

/**
 * The city that `--data` or DATA_DIR names: a folder, or `town[:BLOCKS[:SEED]]` for a made-up one.
 * With neither, it is ./data if that holds a city, else the made-up town.
 */
export async function openCity(dataFlag: string | undefined, settings: Settings): Promise<City> {
  const source =
    dataFlag ?? settings.DATA_DIR ?? ((await holdsCity(DEFAULT_FOLDER)) ? DEFAULT_FOLDER : "town");
  const town = /^town(?::(\d+))?(?::(\d+))?$/.exec(source);
  if (!town || (await holdsCity(source))) return (await import("./load.js")).loadCity(source);
  const [blocks, seed] = town.slice(1).map((digits) => (digits === undefined ? undefined : Number(digits)));
  return (await import("./town.js")).generateTown({ blocks, seed });
}
