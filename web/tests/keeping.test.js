// What outlives a page: code, links, and the site itself.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { check, ended, go, openFile, openSite, write } from "./site.js";

const site = await openSite();
after(() => site.close());

const code = (page) => page.getByRole("textbox", { name: "Your code" }).innerText();
const input = (page) => page.getByRole("textbox", { name: "Input" }).innerText();
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** What History lists. With `chosen`, it brings that one back. */
async function earlier(page, chosen) {
  await press(page, "History");
  const texts = await page.locator(".earlier .quote").allTextContents();
  await (chosen === undefined ? press(page, "Close") : page.getByRole("button", { name: "Bring back" }).nth(chosen).click());
  return texts;
}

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
    const kept = { "code/2048/py": "print('kept')", "code/2048/py/previous": "print('older')", "input/2048": "1\n64", "trial/2048": "1\n32", language: "py", locale: "en" };
    await page.evaluate((kept) => Object.entries(kept).forEach(([key, text]) => localStorage.setItem(`gridwise/1/${key}`, text)), kept);
    await page.getByText("Try it on a wrong program").click();
    await write(page, "# my try");
    await page.waitForURL(/example=edited$/);
    await page.reload();
    assert.equal(await code(page), "# my try");
    await page.goto(`${site.address}#/2048/watch?input=2%0A2+2%0A2+2&step=1`);
    await page.getByText(/^Move 1 of 2/).waitFor();
    assert.equal(await page.locator("iframe").count(), 0);

    await go(page, "2048", "watch");
    await page.reload();
    assert.equal(await page.textContent(".answer .quote"), "64\n");
    await go(page, "2048", "check");
    assert.equal(await code(page), "print('kept')");
    assert.equal(await page.textContent("details .cm-content"), "132");
    await press(page, "Start again");
    assert.deepEqual(await earlier(page), ["print('kept')", "print('older')"]);
  }));

test("a file opens in any encoding, and what it replaced can be brought back", () =>
  site.visit("#/fill/check", async (page) => {
    await write(page, "# mine");
    await openFile(page, "a.py", [0x23, 0x20, 0xc7, 0xd1, 0xb1, 0xdb]);
    await page.getByText("# 한글").waitFor();
    await page.reload();
    await earlier(page, 0);
    assert.equal(await code(page), "# mine");

    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint16Array.from("\uFEFF// 글", (it) => it.charCodeAt(0))], "b.mjs"));
      return transfer;
    });
    await page.dispatchEvent(".cm-content", "drop", { dataTransfer });
    await page.getByText("// 글").waitFor();
    assert.equal(await page.getByLabel("Language").inputValue(), "js");
  }));

test("a file that is dropped anywhere opens, and the page shows that it will", () =>
  site.visit("#/fill/read", async (page) => {
    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(["// dropped"], "a.cpp"));
      return transfer;
    });
    await page.dispatchEvent("header", "dragover", { dataTransfer });
    await page.getByText("Drop the file to open it").dispatchEvent("drop", { dataTransfer });
    await page.getByText("// dropped").waitFor();
    assert.deepEqual([await page.getByLabel("Language").inputValue(), await page.isVisible(".veil")], ["cpp", false]);
  }));

test("the theme survives a reload, and the example speaks the site's language", () =>
  site.visit("#/2048/check?example=1", async (page) => {
    await page.getByLabel("Switch between light and dark").click();
    await press(page, "한국어");
    await page.reload();
    await page.getByText("예제는 통과하지만").waitFor();
    assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(22, 24, 29)");
  }));

test("an input typed over a link's is kept, and the link still shows the sender's", () =>
  site.visit("#/2048/watch", async (page) => {
    const link = `${site.address}#/2048/watch?input=1+8`;
    await write(page, "1 2", "Input");
    await page.goto(link);
    await page.getByText("1 8").waitFor();
    await write(page, "1 4", "Input");
    await page.goto(link);
    await page.getByText("1 8").waitFor();
    await write(page, "1 16", "Input");
    await page.waitForURL(/watch$/);
    await page.reload();
    assert.equal(await input(page), "1 16");
    assert.deepEqual(await earlier(page), ["1 4", "1 2"]);
  }));

test("an input that a button or a file replaced can be brought back", () =>
  site.visit("#/2048/watch", async (page) => {
    const replacers = { "1 2": () => press(page, "Sample"), "1 4": () => press(page, "New grid"), "1 8": () => openFile(page, "a.txt", "1 64") };
    for (const [text, replace] of Object.entries(replacers)) {
      await write(page, text, "Input");
      await replace();
    }
    await page.getByText("1 64").waitFor();
    await page.reload();
    assert.deepEqual(await earlier(page, 2), ["1 8", "1 4", "1 2"]);
    assert.equal(await input(page), "1 2");
    assert.deepEqual(await earlier(page), ["1 64", "1 8", "1 4"]);
  }));

test("the history is short, and a starter in either language never enters it", () =>
  site.visit("#/fill/check", async (page) => {
    for (let version = 1; version <= 11; version++) {
      await write(page, `# ${version}`);
      await press(page, "Start again");
    }
    await press(page, "한국어");
    await press(page, "코드 초기화");
    await press(page, "English");
    await openFile(page, "a.py", "# opened");
    await page.getByText("# opened").waitFor();
    assert.deepEqual(await earlier(page), [11, 10, 9, 8, 7, 6, 5, 4, 3, 2].map((version) => `# ${version}`));
  }));

test("code is saved as a file, and the browser is asked to keep its own copy", () =>
  site.visit("#/fill/check", async (page) => {
    await page.evaluate(() => void (navigator.storage.persist = async () => (globalThis.wasAsked = true)));
    await write(page, "# 하나");
    assert.equal(await page.evaluate(() => globalThis.wasAsked), true);
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save as a file")]);
    assert.deepEqual([download.suggestedFilename(), readFileSync(await download.path(), "utf8")], ["fill.py", "# 하나"]);
  }));

test("the first screen links to the notices of all that the site holds", () =>
  site.visit("", async (page) => {
    // Opening a text file would make the browser ask for an icon that the site does not have.
    const notices = await page.getByText("Open-source licences").evaluate(async (link) => (await fetch(link.href)).text());
    for (const name of ["Pyodide", "LLVM", "\nacorn\n", "tree-sitter-python", "encoding_rs", "@codemirror/view", "\nbuffer\n", "\nevents\n"]) assert.ok(notices.includes(name), name);
  }));

test("a browser that keeps nothing says so, and asks before it replaces anything", () =>
  site.visit("#/fill/check", async (page) => {
    await page.evaluate(() => (Storage.prototype.setItem = undefined));
    await write(page, "# lost");
    assert.match(await page.innerText(".desk"), /will not keep your code/);
    page.once("dialog", (question) => question.dismiss());
    await press(page, "Start again");
    assert.equal(await code(page), "# lost");
    await go(page, "fill", "watch");
    await write(page, "1", "Input");
    assert.match(await page.innerText(".watch"), /will not keep this input/);
  }));

test("it works offline after one visit, and Python and Clang do after their first run", async () => {
  const own = await openSite();
  await own.visit("#/2048/check", async (page) => {
    const asked = [];
    page.on("request", (request) => asked.push(request.url()));
    await page.reload();
    await keptForOffline(page);
    assert.deepEqual(asked.filter((url) => /python\/|clang\//.test(url)), []);
    await page.context().setOffline(true);
    assert.match(await check(page, "py", "("), /first run of .* needs a connection/);
    await page.context().setOffline(false);
    assert.match(await check(page, "py", "("), /^Compile error/);
    await check(page, "c", "(", () => page.getByText(/downloading Clang.* of \d\d\.\d MB/).waitFor());
    await ended(page);

    await own.server.close();
    await page.reload();
    for (const extension of ["py", "js", "c"]) assert.match(await check(page, extension, "("), /^Compile error/);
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

test("what a first visit downloads is at most 1.6 MB gzipped", () => {
  const files = readdirSync("web/dist", { recursive: true, withFileTypes: true });
  const own = files.filter((file) => file.isFile() && !/(python|clang|wheels)$/.test(file.parentPath) && !file.name.endsWith("notices.txt"));
  const size = own.reduce((sum, file) => sum + gzipSync(readFileSync(join(file.parentPath, file.name))).length, 0);
  assert.ok(size <= 1_600_000, `${size} bytes`);
});
