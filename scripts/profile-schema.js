// Rewrites profiles/profile.schema.json from the built package. A test fails while that file is stale.
import { writeFileSync } from "node:fs";
import { profileJsonSchema } from "../dist/proxy/profile.js";

writeFileSync("profiles/profile.schema.json", `${JSON.stringify(profileJsonSchema(), null, 2)}\n`);
