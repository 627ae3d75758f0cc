// A stdio server with one tool, whose result is 26 KB of JSON and differs with each call.
import { Server } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";

const offer = (n) => ({
  train: `${100 + n}А`,
  from: "Санкт-Петербург",
  to: "Москва",
  departure_at: "2027-03-03T09:15:00+03:00",
  price: { amount: 1000.5 + 37 * n, currency: "RUB" },
  url: `https://rail.example/offers/${(n * 2654435761).toString(36)}`,
  notes: [],
});
const OFFERS = JSON.stringify(Array.from({ length: 119 }, (_, n) => offer(n)));

const tool = {
  name: "search",
  description: "Search trains.",
  inputSchema: { type: "object", properties: { query: { type: "string" } } },
  annotations: { readOnlyHint: true },
};

serveStdio(() => {
  const server = new Server({ name: "bench", version: "1" }, { capabilities: { tools: {} } });
  server.setRequestHandler("tools/list", () => ({ tools: [tool] }));
  server.setRequestHandler("tools/call", ({ params }) => ({
    content: [
      {
        type: "text",
        text: `{"offers":${OFFERS},"receipt":"https://rail.example/r/${params.arguments.query}/view"}`,
      },
    ],
  }));
  return server;
});
