import { expect, it } from "vitest";
import { findServices, resolveService } from "./service-names.js";
import { BUILT_IN_NORMS } from "./services/built-in-norms.js";
import { gatherServices } from "./services/gather.js";

const supply = new Map(
  ["school", "pitch", "park", "dog_park", "post_office", "bakery", "museum"].map((name) => [
    name,
    { capacity: [] },
  ]),
);
const city = { services: gatherServices(supply, BUILT_IN_NORMS, new Map([["cafe", ["чайная"]]])) };

it.each([
  ["school", ["SCHOOL", " schools ", "школа", "Школ", "школами"]],
  ["pitch", ["pitches", "sports", "sports grounds", "спортивных площадок", "спортплощадкой"]],
  ["kindergarten", ["детских садах", "детсадов", "садики", "nurseries"]],
  ["pharmacy", ["pharmacies", "аптек", "аптекой"]],
  ["swimming_pool", ["Swimming Pools", "бассейнов"]],
  ["bus_stop", ["bus-stops", "остановок"]],
  ["convenience", ["магазинов у дома", "corner shops"]],
  ["supermarket", ["универсам", "универсамы"]],
  ["bakery", ["пекарен", "пекарни"]],
  ["museum", ["музеев", "музеям"]],
  ["cafe", ["cafés", "чайных"]],
])("resolves the forms of %s", (name, forms) => {
  expect(forms.map((form) => resolveService(city, form).name)).toEqual(forms.map(() => name));
});

it("lists the nearest names for an unknown one, and never picks one", () => {
  expect(() => resolveService(city, "shcool")).toThrow(/Unknown service "shcool". The nearest are: school,/);
  expect(() => resolveService(city, "космодром")).toThrow("Unknown service");
  expect(() => resolveService(city, "")).toThrow("Unknown service");
});

it("finds the longest name at each place in a text", () => {
  const names = (text) => findServices(city, text).map(({ service }) => service.name);
  expect(names("Dog parks or a nursery school?")).toEqual(["dog_park", "kindergarten"]);
  expect(names("Почти нет детских площадок и почты")).toEqual(["playground", "post_office"]);
});
