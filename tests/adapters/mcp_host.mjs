// A host on the TypeScript SDK. It prints a line of JSON at each step. Its arguments are the SDK's folder, a
// repository and the server's command.
import { createRequire } from "node:module";

const [folder, repo_path, command, ...args] = process.argv.slice(2);
const require = createRequire(`${folder}/`);
const { Client } = require("@modelcontextprotocol/sdk/client/index.js");
const { StdioClientTransport } = require("@modelcontextprotocol/sdk/client/stdio.js");

const say = (value) => console.log(JSON.stringify(value));
const client = new Client({ name: "test", version: "1" });
const call = (name, more, options) => client.callTool({ name, arguments: { repo_path, ...more } }, undefined, options);

await client.connect(new StdioClientTransport({ command, args, env: process.env }));
say(await client.listTools());
say(await call("git_status"));
say(await call("git_reset"));

// Without progress it times out. With progress, the same call waits for longer than its timeout.
say(await call("git_create_branch", { branch_name: "first" }, { timeout: 1000 }).catch((error) => error.code));
const patient = { timeout: 4000, resetTimeoutOnProgress: true, onprogress() {} };
setTimeout(() => say("still waiting"), 5000);
say(await call("git_create_branch", { branch_name: "first" }, patient));

say(await call("git_create_branch", { branch_name: "second" }));
await client.close();
