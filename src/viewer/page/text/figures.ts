export const NO_FIGURE = "–";

const NUMBER = new Intl.NumberFormat("en-US", { maximumFractionDigits: 3 });

export function number(value: number): string {
  return NUMBER.format(value).replace("-", "−");
}

export function whole(value: number): string {
  return number(Math.round(value) || 0);
}

export function percent(rate: number): string {
  return `${number(Math.round(rate * 1000) / 10)}%`;
}

/** A difference between two rates. */
export function points(difference: number): string {
  return `${number(Math.round(difference * 1000) / 10)} pp`;
}

export function duration(seconds: number): string {
  if (seconds < 0.001) return "<1 ms";
  return seconds < 1 ? `${whole(seconds * 1000)} ms` : `${number(Math.round(seconds * 10) / 10)} s`;
}

export function signed(value: number, format: (value: number) => string): string {
  return `${value > 0 ? "+" : value < 0 ? "−" : ""}${format(Math.abs(value))}`;
}

export function counted(count: number, noun: string): string {
  return `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** Stored times are UTC, and are shown so, since a page is passed between time zones. */
export function moment(iso: string): string {
  const date = new Date(iso);
  return Number.isNaN(date.getTime()) ? iso : `${date.toISOString().slice(0, 16).replace("T", " ")} UTC`;
}

export function sum<T>(items: T[], figure: (item: T) => number): number {
  return items.reduce((total, item) => total + figure(item), 0);
}
