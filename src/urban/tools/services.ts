import { InputError } from "../../base/errors.js";
import type { City, Norm, Service, Unit } from "../city/model.js";
import { resolveService, serviceLabel } from "../city/service-names.js";
import type { Text } from "../maps/metric.js";

export type Stocked = Service & { capacity: Float64Array };

export type Normed = Stocked & { norm: Norm };

const BASIC = {
  school: 1,
  kindergarten: 1,
  polyclinic: 0.9,
  convenience: 0.7,
  pharmacy: 0.7,
  pitch: 0.5,
  bus_stop: 0.5,
};

/** Services that are planned together, with their weights in the zone optimiser. */
export const PRESETS = new Map<string, Record<string, number>>([
  ["basic", BASIC],
  ["advanced", { ...BASIC, pitch: 0.6, swimming_pool: 0.5, extra_education: 0.5, cafe: 0.4 }],
  [
    "comfort",
    {
      school: 0.9,
      kindergarten: 0.9,
      polyclinic: 0.8,
      convenience: 0.7,
      pharmacy: 0.7,
      pitch: 0.7,
      sports_centre: 0.6,
      extra_education: 0.6,
      cafe: 0.5,
      park: 0.5,
      dog_park: 0.4,
    },
  ],
]);

export function isNormed(service: Service | undefined): service is Normed {
  return service?.capacity !== undefined && service.norm !== undefined;
}

export function keyServices(city: City): Normed[] {
  return [...city.services.values()].filter(isNormed);
}

export function stockedService(city: City, name: string): Stocked {
  const service = resolveService(city, name);
  if (service.capacity) return { ...service, capacity: service.capacity };
  throw new InputError(
    `NO_DATA: the blocks have no capacity_${service.name} column, so nothing is known of it. That is not zero provision.`,
  );
}

export function normedService(city: City, name: string): Normed {
  const service = stockedService(city, name);
  if (isNormed(service)) return service;
  throw new InputError(
    `NO_DATA: ${service.name} has no norm, so its demand is unknown. Add it to service_type.json.`,
  );
}

/** `skipped` names the members of a preset for which the city has no data or no norm. */
export type ServiceSet = { members: { service: Normed; weight: number }[]; skipped: string[] };

export function namesSeveral(set: string | string[]): boolean {
  return (
    Array.isArray(set) || set.includes(",") || set.toLowerCase() === "key" || PRESETS.has(set.toLowerCase())
  );
}

export function resolveSet(city: City, set: string | string[]): ServiceSet {
  const weights = new Map<string, number>();
  const skipped: string[] = [];
  for (const word of Array.isArray(set) ? set : set.split(",")) {
    const name = word.trim().toLowerCase();
    const preset = PRESETS.get(name);
    if (name === "key") for (const service of keyServices(city)) weights.set(service.name, 1);
    else if (!preset) weights.set(normedService(city, word).name, 1);
    for (const [member, weight] of Object.entries(preset ?? {})) {
      if (isNormed(city.services.get(member))) weights.set(member, weight);
      else skipped.push(member);
    }
  }
  if (weights.size === 0)
    throw new InputError(`NO_DATA: no service of "${set}" has both capacities and a norm.`);
  return {
    members: [...weights].map(([name, weight]) => ({ service: normedService(city, name), weight })),
    skipped,
  };
}

/** A unit without places can serve nobody. */
export function unitsOf(norm: Norm): Unit[] {
  return norm.units.filter(({ capacity }) => capacity >= 1);
}

export function titled(service: Service, { en, ru }: Text): Text {
  return { en: `${en}: ${serviceLabel(service, "en")}`, ru: `${ru}: ${serviceLabel(service, "ru")}` };
}
