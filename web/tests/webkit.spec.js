// A smoke test in Debian's WebKitGTK, through its WebDriver, in a display of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect, test } from "@playwright/test";
import { onPath } from "./programs.js";
import { PAGE } from "./visit.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((done) => server.close(done));
  return port;
}

test("the page searches, steps and grades in WebKitGTK @once", async () => {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["-a", onPath("WebKitWebDriver"), `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const post = async (path, body) => {
    const request = { method: "POST", body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}/${path}`, request)).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass({ timeout: 30_000 });
    const { sessionId } = await post("session", { capabilities: {} });
    const send = (path, body = {}) => post(`session/${sessionId}/${path}`, body);
    const script = "return document.querySelector(arguments[0])?.textContent ?? ''";
    const expectText = (selector, text) =>
      expect
        .poll(() => send("execute/sync", { script, args: [selector] }), { timeout: 60_000 })
        .toContain(text);
    const use = async (xpath, action, body) => {
      const [id] = Object.values(await send("element", { using: "xpath", value: xpath }));
      await send(`element/${id}/${action}`, body);
    };
    const press = (name) => use(`//button[normalize-space()="${name}"]`, "click");
    await send("timeouts", { implicit: 15_000 });

    await send("url", { url: PAGE });
    await expectText("dl", "1, 4, 5 (b2, a1)");
    await press("Step through it");
    await use("//*[@data-do='next']", "click");
    await expectText(".story", "MAX expands state 1");

    await send("url", { url: `${PAGE}#practice?tree=[4,9]` });
    await press("Next node");
    await use("//*[@class='dock']//input", "value", { text: "9" });
    await press("Check");
    await expectText(".dock", "Correct.");
  } finally {
    process.kill(-driver.pid);
  }
});
