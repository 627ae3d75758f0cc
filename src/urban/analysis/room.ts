import type { City, LandUse, Norm, Unit } from "../city/model.js";

/** Square metres that new facilities may take. */
export type Room = { land: number; floor: number };

const LAND_SHARE = 0.8;

/** The most floor area for each square metre of a block. */
const FLOOR_FACTOR: Record<LandUse, number> = {
  residential: 0.9,
  business: 3,
  industrial: 1.5,
  recreation: 0.2,
  transport: 1,
  special: 0.2,
  agriculture: 0.2,
};

export function roomWhenCleared(city: City, block: number, landUse: LandUse): Room {
  const area = city.siteArea[block]!;
  return { land: LAND_SHARE * area, floor: FLOOR_FACTOR[landUse] * area };
}

/** The same limits, less the buildings that stand there. */
export function roomLeft(city: City, block: number, landUse: LandUse): Room {
  const { land, floor } = roomWhenCleared(city, block, landUse);
  return {
    land: Math.max(0, land - (city.footprintArea?.[block] || 0)),
    floor: Math.max(0, floor - (city.buildFloorArea?.[block] || 0)),
  };
}

/** A norm that names no land use bars none. */
export function permits(norm: Norm, landUse: LandUse): boolean {
  return norm.landUses.length === 0 || norm.landUses.includes(landUse);
}

export function fits(unit: Unit, room: Room): boolean {
  return unit.siteArea <= room.land && unit.buildFloorArea <= room.floor;
}

export function roomAfter(room: Room, unit: Unit, count = 1): Room {
  return { land: room.land - count * unit.siteArea, floor: room.floor - count * unit.buildFloorArea };
}
