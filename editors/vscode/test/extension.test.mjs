// Installs the packed extension in code-server, and uses it from Chromium.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { chromium } from "playwright-core";

const SETTINGS = {
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "chat.disableAIFeatures": true,
  "editor.minimap.enabled": false,
  "extensions.autoCheckUpdates": false,
  "extensions.ignoreRecommendations": true,
  // The built-in extensions pay no heed to code-server's own switch.
  "telemetry.telemetryLevel": "off",
  "workbench.enableExperiments": false,
  "files.autoSave": "off",
};

/** @param {string} program */
function locate(program) {
  return execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();
}

/**
 * Starts code-server on a free loopback port, with nothing in it but the extension.
 *
 * @param {string} home
 */
async function startEditor(home) {
  mkdirSync(join(home, "data", "User"), { recursive: true });
  writeFileSync(join(home, "data", "User", "settings.json"), JSON.stringify(SETTINGS));
  const state = [
    `--config=${join(home, "config.yaml")}`,
    `--user-data-dir=${join(home, "data")}`,
    `--extensions-dir=${join(home, "extensions")}`,
  ];
  const env = {
    ...process.env,
    // On an older Node.js than its own, code-server starts but runs no extension.
    PATH: dirname(locate("code-server")) + delimiter + process.env.PATH,
    // An empty gallery keeps it away from the marketplace.
    EXTENSIONS_GALLERY: "{}",
    XDG_DATA_HOME: home,
  };
  execFileSync("code-server", [...state, "--install-extension=target/idemlint.vsix"], { env });
  const options = [
    "--bind-addr=127.0.0.1:0",
    "--auth=none",
    "--disable-telemetry",
    "--disable-update-check",
    "--disable-workspace-trust",
    "--disable-proxy",
  ];
  const server = spawn("code-server", [...state, ...options], { env, detached: true });
  const stop = async () => {
    process.kill(-Number(server.pid));
    await once(server, "exit");
  };
  for await (const line of createInterface(server.stdout)) {
    const url = /listening on (http:\S+)/.exec(line)?.[1];
    if (url) {
      server.stdout.resume();
      server.stderr.resume();
      return { url, stop };
    }
  }
  throw new Error("code-server did not start");
}

function startBrowser() {
  return chromium.launch({
    executablePath: locate("chromium"),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  });
}

test("the extension shows, follows and fixes a finding", { timeout: 600_000 }, async (t) => {
  const home = mkdtempSync(join(tmpdir(), "idemlint-"));
  const project = join(home, "café shop");
  const sources = join(project, "src", "main", "java", "shop");
  cpSync("../shop", project, { recursive: true });
  const editor = await startEditor(home);
  t.after(editor.stop);
  const browser = await startBrowser();
  t.after(() => browser.close());
  t.after(() => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));

  const page = await browser.newPage({ viewport: { width: 1400, height: 760 } });
  page.setDefaultTimeout(60_000);
  const problem = page.locator(".markers-panel .monaco-list-row", {
    hasText: "UnstableKeyInRetryLoop",
  });
  const clean = page.locator(".markers-panel").getByText("No problems have been detected");
  /** @param {string} text */
  const line = (text) => page.locator(".view-line", { hasText: text }).first();
  /** @param {string} name */
  const open = async (name) => {
    await page.keyboard.press("Control+P");
    await page.locator(".quick-input-box input").fill(name);
    await page.locator(".quick-input-list .monaco-list-row", { hasText: name }).first().click();
    await page.locator(".tab.active", { hasText: name }).waitFor();
  };
  /** @type {(old: string, text: string) => Promise<void>} */
  const retype = async (old, text) => {
    await line(old).click();
    await page.keyboard.press("End");
    await page.keyboard.press("Shift+Home");
    await page.keyboard.insertText(text);
  };

  await page.goto(`${editor.url}?folder=${encodeURIComponent(project)}`);
  await page.locator(".explorer-item", { hasText: "src" }).first().waitFor();
  await open("Checkout.java");
  await page.keyboard.press("Control+Shift+M");
  await problem.waitFor();

  await t.test("the trace leads into the helper's file", async () => {
    await page
      .locator(".markers-panel .related-info-resource", { hasText: "Keys.java" })
      .first()
      .waitFor();
  });

  await t.test("hover on the payment shows its row of the audit", async () => {
    await line("Charge.create").getByText("create").first().hover();
    await page.locator(".monaco-hover", { hasText: /Payment write.*Key: fresh/s }).waitFor();
    await page.screenshot({ path: "target/hover.png" });
    await page.keyboard.press("Escape");
  });

  await t.test("an unsaved edit of the helper ends the finding", async () => {
    await open("Keys.java");
    await retype("return", "return orderId;");
    await clean.waitFor();
    await retype("return", "return orderId + UUID.randomUUID();");
    await problem.waitFor();
  });

  await t.test("a file that is renamed on disk takes its finding along", async () => {
    const heading = (/** @type {string} */ name) =>
      page.locator(".markers-panel .monaco-icon-label", { hasText: name });
    renameSync(join(sources, "Checkout.java"), join(sources, "Till.java"));
    await heading("Till.java").waitFor();
    await heading("Checkout.java").waitFor({ state: "detached" });
    renameSync(join(sources, "Till.java"), join(sources, "Checkout.java"));
    await heading("Till.java").waitFor({ state: "detached" });
  });

  await t.test("the rule's name links to its manual", async () => {
    await problem.getByText("UnstableKeyInRetryLoop", { exact: true }).click();
    await page.locator(".tab.active", { hasText: "rules.md" }).waitFor();
  });

  await t.test("the quick fix moves the key before the loop", async () => {
    await open("Checkout.java");
    await page.keyboard.press("Control+B");
    await line("Keys.forOrder").click();
    await page.keyboard.press("Control+.");
    const fix = page.locator(".action-widget .monaco-list-row", {
      hasText: "before the retry loop",
    });
    await fix.waitFor();
    await page.screenshot({ path: "target/screenshot.png" });
    await page.keyboard.press("Enter");
    await clean.waitFor();
    const [key, loop] = [
      await line("Keys.forOrder").boundingBox(),
      await line("attempt++").boundingBox(),
    ];
    assert.ok(key && loop && key.y < loop.y);
  });

  await t.test("Kotlin gets its finding as it is typed", async () => {
    await open("Renewal.kt");
    await retype("renewal-", "val key = Keys.forOrder(orderId)");
    await problem.waitFor();
  });
});
