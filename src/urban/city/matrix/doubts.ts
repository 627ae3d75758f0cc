import { medianInPlace } from "../../analysis/statistics.js";
import type { City, Note } from "../model.js";

/** Nearer blocks may well be no time apart, or far apart in time across a river. */
const FAR_METRES = 1000;
/** Enough origins to judge by, so that a large city loads no slower. */
const ORIGINS = 64;
/** In a straight line, 1 km/h is slower than any walk, and 200 km/h faster than any trip across a city. */
const [SLOWEST, FASTEST] = [1, 200];
/** A few large blocks may share a road junction, and so be no time apart. */
const MOST_ZEROS = 0.02;

const NOT_MINUTES: Note = {
  code: "times_doubtful",
  en: "The travel times do not fit the distances. They are read as minutes: check that they are not seconds, hours or metres.",
  ru: "Время в пути не согласуется с расстояниями. Оно прочитано в минутах: проверьте, не секунды ли это, часы или метры.",
};

const ZEROS: Note = {
  code: "times_doubtful",
  en: "Many distant blocks are zero minutes apart in the matrix. If zero stands for an impossible trip, leave those cells empty.",
  ru: "Между многими далёкими кварталами в матрице ноль минут. Если ноль означает, что пути нет, оставьте эти ячейки пустыми.",
};

/** A matrix in the wrong unit, or with zero for "no route", reads well and makes every result wrong. */
export function doubtsAbout({
  size,
  minutes,
  centroidX: xs,
  centroidY: ys,
}: Pick<City, "size" | "minutes" | "centroidX" | "centroidY">): Note[] {
  const speeds: number[] = [];
  let zeros = 0;
  for (let from = 0; from < size; from += Math.ceil(size / ORIGINS)) {
    for (let to = 0; to < size; to++) {
      const metres = Math.sqrt((xs[to]! - xs[from]!) ** 2 + (ys[to]! - ys[from]!) ** 2);
      const time = minutes[from * size + to]!;
      if (metres < FAR_METRES || time === Infinity) continue;
      if (time === 0) zeros++;
      else speeds.push(metres / 1000 / (time / 60));
    }
  }
  if (zeros > MOST_ZEROS * (zeros + speeds.length)) return [ZEROS];
  if (speeds.length === 0) return [];
  const typical = medianInPlace(Float64Array.from(speeds));
  return typical < SLOWEST || typical > FASTEST ? [NOT_MINUTES] : [];
}
