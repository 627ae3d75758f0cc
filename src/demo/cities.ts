import { chance } from "./chance.js";

/** Latitude and longitude, so that well-known routes take about as long as a reader expects. */
const POSITIONS = new Map<string, [number, number]>([
  ["Amsterdam", [52.4, 4.9]],
  ["Barcelona", [41.4, 2.2]],
  ["Berlin", [52.5, 13.4]],
  ["Brussels", [50.8, 4.4]],
  ["Budapest", [47.5, 19.0]],
  ["Copenhagen", [55.7, 12.6]],
  ["Edinburgh", [56.0, -3.2]],
  ["Hamburg", [53.6, 10.0]],
  ["Lisbon", [38.7, -9.1]],
  ["London", [51.5, -0.1]],
  ["Lyon", [45.8, 4.8]],
  ["Madrid", [40.4, -3.7]],
  ["Milan", [45.5, 9.2]],
  ["Munich", [48.1, 11.6]],
  ["Paris", [48.9, 2.4]],
  ["Porto", [41.2, -8.6]],
  ["Prague", [50.1, 14.4]],
  ["Rome", [41.9, 12.5]],
  ["Vienna", [48.2, 16.4]],
  ["Warsaw", [52.2, 21.0]],
  ["Zurich", [47.4, 8.5]],
]);

const KM_PER_DEGREE = 111;
const TRACK_PER_STRAIGHT_KM = 1.25;

/** One spelling for all the ways to type a name: " new  YORK" is "New York". */
export function cityName(typed: string): string {
  const words = typed.normalize("NFKC").trim().toLowerCase().replace(/\s+/g, " ");
  return words.replace(/(?<=^|[ -])\p{L}/gu, (initial) => initial.toUpperCase());
}

export function trackKm(from: string, to: string): number {
  const [a, b] = [POSITIONS.get(from), POSITIONS.get(to)];
  if (!a || !b) return chance("distance", ...[from, to].sort()).between(180, 620);
  const eastward = (a[1] - b[1]) * Math.cos((((a[0] + b[0]) / 2) * Math.PI) / 180);
  return Math.round(Math.hypot(a[0] - b[0], eastward) * KM_PER_DEGREE * TRACK_PER_STRAIGHT_KM);
}
