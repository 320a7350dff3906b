// Runs solution.cjs: `harness.cjs check|call|main [stay]`. mod.rs has the protocol.
"use strict";

const fs = require("fs");
const Module = require("module");
const path = require("path");
const util = require("util");
const vm = require("vm");

const SOURCE = "solution.cjs";
const readFile = fs.readFileSync;
const exit = process.exit;
// A file may export its function to a test, which a script cannot do.
const source = readFile(SOURCE, "utf8")
  .replace(/^#!/, "//")
  .replace(/^export +(default +)?/gm, "");

/**
 * Writes at once. Node would hold back what a full pipe cannot take, and lose it in a crash.
 * @param {string | Uint8Array} text
 */
function write(text) {
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length; ) {
    try {
      written += fs.writeSync(1, bytes, written);
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EAGAIN") throw error;
    }
  }
  return true;
}

/** @param {string} line */
function mark(line) {
  write(`\n@harness ${line}\n`);
}

/**
 * A BigInt passes for a number, and a typed array for a list.
 * @param {unknown} value
 * @returns {string}
 */
function asJson(value) {
  if (Array.isArray(value) || util.types.isTypedArray(value)) {
    return `[${Array.from(/** @type {ArrayLike<unknown>} */ (value), asJson).join(", ")}]`;
  }
  if (typeof value === "number" || typeof value === "bigint") return String(value);
  return util.inspect(value).replace(/\s*\n\s*/g, " ");
}

/**
 * Prints an error without the frames that are not the user's.
 * @param {unknown} error
 */
function complain(error) {
  const lines = String(error instanceof Error ? error.stack : error).split("\n");
  console.error(lines.filter((line) => !/^\s+at /.test(line) || line.includes(SOURCE)).join("\n"));
}

/** Whether `solution` is a declared function, which exists before any statement has run. */
function isDeclared() {
  try {
    return vm.compileFunction(`return typeof solution === "function";\n${source}`)();
  } catch {
    return false;
  }
}

/**
 * Compiles the top level so that it runs without the user's own trials, which could leave state
 * behind. `solution` does nothing until the end, while the real one waits in `__solution`.
 * @returns {Function} It first hands its argument a function that restores and gives `solution`.
 */
function compile() {
  const reveal =
    "arguments[0](() => typeof __solution === 'function' ? (solution = __solution) : solution);\n";
  const assigned = /(?<![.\w$])solution(?=\s*=\s*(function\b|\(|\w+\s*=>))/g;
  const text = isDeclared()
    ? `var __solution = solution; solution = () => {}; ${reveal}${source}`
    : reveal + source.replace(assigned, "__solution");
  return vm.compileFunction(text, [], { filename: SOURCE, lineOffset: -1 });
}

/**
 * Runs the top level. An error there is taken for a trial's, if `solution` has been defined.
 * @param {Function} topLevel
 * @returns {{ solution: Function, stop: unknown }} `stop` is the error, if there was one.
 */
function load(topLevel) {
  const module = { exports: {} };
  const idle = () => {};
  // As globals, these do not clash with the user's own declarations.
  Object.assign(globalThis, { require, module, exports: module.exports, solution: idle });
  /** @type {() => Function} */
  let reveal = () => idle;
  let stop;
  try {
    topLevel((/** @type {typeof reveal} */ given) => (reveal = given));
  } catch (error) {
    stop = error;
  }
  try {
    const solution = reveal();
    if (solution && solution !== idle) return { solution, stop };
  } catch {
    // The top level stopped before the declaration.
  }
  throw stop ?? "@harness found no solution";
}

/**
 * @param {Function} topLevel
 * @param {string} cases
 */
function call(topLevel, cases) {
  let solution, stop;
  try {
    ({ solution, stop } = load(topLevel));
    for (const text of cases.trim().split("\n")) {
      /** @type {unknown[][]} */
      const [values, originals] = [JSON.parse(`[${text}]`), JSON.parse(`[${text}]`)];
      mark("calling");
      const returned = solution(...values);
      originals.forEach((original, index) => {
        if (!util.isDeepStrictEqual(original, values[index])) mark(`changed ${index}`);
      });
      mark(`returned ${asJson(returned)}`);
    }
    return 0;
  } catch (error) {
    // A missing file or module may have kept the top level from defining what `solution` needs.
    if (/ENOENT|Cannot find module/.test(String(stop))) complain(stop);
    complain(error);
    return 1;
  }
}

const [job, stays] = process.argv.splice(2);
// The judges' programs read `/dev/stdin`, which Windows lacks, and some count on being run in `/`.
// A function is given no input.
Object.assign(fs, {
  /** @type {(file: fs.PathOrFileDescriptor, options: BufferEncoding) => string} */
  readFileSync(file, options) {
    if (!/^(0|(\.?\/)?dev\/stdin)$/.test(String(file))) return readFile(file, options);
    return job === "main" ? readFile(0, options) : "";
  },
});

if (job === "check") {
  try {
    vm.compileFunction(source, [], { filename: SOURCE });
  } catch (error) {
    complain(error);
    exit(1);
  }
} else if (job === "main") {
  // People read a file of their own unless they are on the judge's Linux.
  Object.defineProperty(process, "platform", { value: "linux" });
  Module.runMain(path.resolve(SOURCE));
} else {
  process.stdout.write = write;
  process.exit = () => {
    throw new Error("process.exit() was called");
  };
  const topLevel = compile();
  while (stays && fs.readSync(0, Buffer.alloc(1), 0, 1, null)) {
    mark(`ended ${call(topLevel, readFile("case", "utf8"))}`);
  }
  exit(stays ? 0 : call(topLevel, readFile(0, "utf8")));
}
