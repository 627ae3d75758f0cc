import { type CallToolResult, McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import type { JsonObject } from "../base/json.js";
import { VERSION } from "../base/package.js";
import { localToday } from "../base/today.js";
import { hotelOffer, searchHotels } from "./hotels.js";
import { checkoutInput, detailsInput, hotelInput, trainInput } from "./inputs.js";
import { checkoutLink, describeOffer, type Offer } from "./offers.js";
import { ABOUT, DESCRIPTIONS, HOTEL_GUIDE, INSTRUCTIONS, TRAIN_GUIDE } from "./prose.js";
import { readReference } from "./references.js";
import { searchTrains, trainOffer } from "./trains.js";

const annotations = {
  readOnlyHint: true,
  destructiveHint: false,
  idempotentHint: true,
  openWorldHint: false,
};

const text = (content: string): CallToolResult => ({ content: [{ type: "text", text: content }] });
const json = (value: JsonObject): CallToolResult => text(JSON.stringify(value));

function findOffer(offerRef: string): Offer {
  const { kind, search, index } = readReference(offerRef);
  return kind === "train" ? trainOffer(search, index) : hotelOffer(search, index);
}

function addTools(server: McpServer, today: () => string): void {
  const tool = <Input extends z.ZodObject>(
    name: keyof typeof DESCRIPTIONS,
    title: string,
    inputSchema: Input,
  ) => ({
    title,
    description: DESCRIPTIONS[name],
    inputSchema,
    annotations,
  });
  const noInput = z.strictObject({});

  server.registerTool("search_trains", tool("search_trains", "Search trains", trainInput), (args) =>
    json(searchTrains(args, today())),
  );
  server.registerTool("search_hotels", tool("search_hotels", "Search hotels", hotelInput), (args) =>
    json(searchHotels(args)),
  );
  server.registerTool("get_offer_details", tool("get_offer_details", "Offer details", detailsInput), (args) =>
    json(describeOffer(findOffer(args.offer_ref))),
  );
  server.registerTool(
    "create_checkout_link",
    tool("create_checkout_link", "Checkout link", checkoutInput),
    (args) => json(checkoutLink(findOffer(args.offer_ref), args.option_id)),
  );
  server.registerTool("get_train_instructions", tool("get_train_instructions", "Train guide", noInput), () =>
    text(TRAIN_GUIDE),
  );
  server.registerTool("get_hotel_instructions", tool("get_hotel_instructions", "Hotel guide", noInput), () =>
    text(HOTEL_GUIDE),
  );
}

/** A travel server over made-up data. `today` is the day searched when a call names none. */
export function createDemoServer({ today }: { today?: string } = {}): McpServer {
  const server = new McpServer(
    { name: "plumbline-demo-travel", title: "Demo travel (made-up data)", version: VERSION },
    { instructions: INSTRUCTIONS },
  );
  const currentDay = (): string => today ?? localToday();
  addTools(server, currentDay);

  server.registerResource(
    "about",
    "demo://about",
    { title: "About this server", description: "What the data is and is not.", mimeType: "text/plain" },
    ({ href }) => ({ contents: [{ uri: href, mimeType: "text/plain", text: ABOUT }] }),
  );
  server.registerPrompt(
    "plan_trip",
    {
      title: "Plan a trip",
      description: "Find a train and a hotel for a short trip.",
      argsSchema: z.object({
        origin: z.string().describe("The city to leave from"),
        destination: z.string().describe("The city to visit"),
      }),
    },
    ({ origin, destination }) => ({
      messages: [
        {
          role: "user",
          content: {
            type: "text",
            text: `Today is ${currentDay()}. Help me plan a trip from ${origin} to ${destination}. Ask me for the dates and the number of travellers, then suggest a train each way and a hotel, with prices and links.`,
          },
        },
      ],
    }),
  );
  return server;
}
