// What outlives a page: code, links, and the site itself.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { check, go, openFile, openSite, write } from "./site.js";

const site = await openSite();
after(() => site.close());

const code = (page) => page.getByRole("textbox", { name: "Your code" }).innerText();
const keptForOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("code survives a reload and reaches a second tab, for each problem and language", () =>
  site.visit("#/fill/check", async (page) => {
    await write(page, "# 하나");
    const second = await page.context().newPage();
    await second.goto(page.url());
    await second.getByText("# 하나").waitFor();
    await write(second, "# 둘");
    await page.getByText("# 둘").waitFor();
    await page.getByLabel("Language").selectOption("js");
    await write(page, "// three");
    await go(page, "2048", "check");
    assert.match(await code(page), /TODO/);
    await go(page, "fill", "check");
    await page.reload();
    assert.equal(await code(page), "// three");
    await page.getByLabel("Language").selectOption("py");
    assert.equal(await code(page), "# 둘");
  }));

test("format 1 opens, and neither the example nor a link replaces what is kept", () =>
  site.visit("", async (page) => {
    const kept = { "code/2048/py": "print('kept')", "input/2048": "1\n64", "trial/2048": "1\n32", language: "py", locale: "en" };
    await page.evaluate((kept) => Object.entries(kept).forEach(([key, text]) => localStorage.setItem(`gridwise/1/${key}`, text)), kept);
    await page.getByText("Try it on a wrong program").click();
    await write(page, "# not kept");
    await page.goto(`${site.address}#/2048/watch?input=2%0A2+2%0A2+2&step=1`);
    await page.getByText(/^Move 1 of 2/).waitFor();
    assert.equal(await page.locator("iframe").count(), 0);

    await go(page, "2048", "watch");
    await page.reload();
    assert.equal(await page.textContent(".answer .quote"), "64\n");
    await go(page, "2048", "check");
    assert.equal(await code(page), "print('kept')");
    assert.equal(await page.textContent("details .cm-content"), "132");
  }));

test("a file opens in any encoding, and what it replaced can be brought back", () =>
  site.visit("#/fill/check", async (page) => {
    await write(page, "# mine");
    await openFile(page, "a.py", [0x23, 0x20, 0xc7, 0xd1, 0xb1, 0xdb]);
    await page.getByText("# 한글").waitFor();
    await page.reload();
    await page.getByText("Bring back the last code").click();
    assert.equal(await code(page), "# mine");

    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint16Array.from("\uFEFF// 글", (it) => it.charCodeAt(0))], "b.mjs"));
      return transfer;
    });
    await page.dispatchEvent(".cm-content", "drop", { dataTransfer });
    await page.getByText("// 글").waitFor();
    assert.equal(await page.getByLabel("Language").inputValue(), "js");
    await openFile(page, "$(id).cpp", "");
    await page.getByText("gridwise check fill main.cpp").waitFor();
  }));

test("a browser that keeps nothing says so", () =>
  site.visit("#/fill/check", async (page) => {
    await page.evaluate(() => (Storage.prototype.setItem = undefined));
    await write(page, "# lost");
    assert.match(await page.innerText(".desk"), /will not keep your code/);
  }));

test("it works offline after one visit, and Python does after its first run", async () => {
  const own = await openSite();
  await own.visit("#/2048/check", async (page) => {
    const asked = [];
    page.on("request", (request) => asked.push(request.url()));
    await page.reload();
    await keptForOffline(page);
    assert.deepEqual(asked.filter((url) => url.includes("pyodide")), []);
    await page.context().setOffline(true);
    assert.match(await check(page, "py", "("), /first run needs a connection/);
    await page.context().setOffline(false);
    assert.match(await check(page, "py", "("), /^Compile error/);

    await own.server.close();
    await page.reload();
    for (const extension of ["py", "js"]) assert.match(await check(page, extension, "("), /^Compile error/);
    await go(page, "2048", "watch");
    assert.equal(await page.textContent(".answer .quote"), "16\n");
  }).finally(own.close);
});

test("a page that loaded without the service worker works offline too", async () => {
  const own = await openSite();
  await own.visit("#/2048/check", async (page) => {
    await keptForOffline(page);
    // A hard reload always passes the worker by, as a load during its activation does by chance.
    const browser = await page.context().newCDPSession(page);
    await Promise.all([page.waitForEvent("load"), browser.send("Page.reload", { ignoreCache: true })]);
    await keptForOffline(page);
    await own.server.close();
    assert.match(await check(page, "js", "("), /^Compile error/);
  }).finally(own.close);
});

test("all but Pyodide is at most 1.5 MB gzipped", () => {
  const files = readdirSync("web/dist", { recursive: true, withFileTypes: true });
  const own = files.filter((file) => file.isFile() && !file.parentPath.includes("pyodide"));
  const size = own.reduce((sum, file) => sum + gzipSync(readFileSync(join(file.parentPath, file.name))).length, 0);
  assert.ok(size <= 1_500_000, `${size} bytes`);
});
