// Runs solution.cjs: `harness.cjs check|call|main [stay]`. mod.rs has the protocol.
"use strict";

const fs = require("fs");
const Module = require("module");
const path = require("path");
const util = require("util");
const vm = require("vm");

const SOURCE = "solution.cjs";
const readFile = fs.readFileSync;
const source = readFile(SOURCE, "utf8").replace(/^#!/, "//");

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

/**
 * Compiles the top level so that it runs without the user's own trials, which could leave state
 * behind: a function is declared before anything runs, so it can be out of sight until the end.
 * @returns {() => Function}
 */
function compile() {
  const access = "__harness(() => solution, (value) => { solution = value; });\n";
  const parameters = ["__harness", "require", "module", "exports"];
  const topLevel = vm.compileFunction(access + source, parameters, {
    filename: SOURCE,
    lineOffset: -1,
  });
  return () => {
    /** @type {() => Function | undefined} */
    let reveal = () => undefined;
    /** @type {(get: () => Function, set: (value: Function) => void) => void} */
    const hide = (get, set) => {
      reveal = () => attempt(get);
      const declared = reveal();
      if (!declared) return;
      set(() => undefined);
      reveal = () => (set(declared), declared);
    };
    const module = { exports: {} };
    let failure;
    try {
      topLevel(hide, require, module, module.exports);
    } catch (error) {
      failure = error;
    }
    const solution = reveal();
    if (!solution) throw failure || "@harness found no solution";
    return solution;
  };
}

/** @param {() => Function} get */
function attempt(get) {
  try {
    return get();
  } catch {
    return undefined;
  }
}

/**
 * @param {() => Function} load
 * @param {string} cases
 */
function call(load, cases) {
  try {
    const solution = load();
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
    complain(error);
    return 1;
  }
}

const [job, stays] = process.argv.splice(2);
// The judges' programs read `/dev/stdin`, which Windows lacks. A function is given no input.
Object.assign(fs, {
  /** @type {(file: fs.PathOrFileDescriptor, options: BufferEncoding) => string} */
  readFileSync(file, options) {
    if (file !== 0 && file !== "/dev/stdin") return readFile(file, options);
    return job === "main" ? readFile(0, options) : "";
  },
});

if (job === "check") {
  try {
    vm.compileFunction(source, [], { filename: SOURCE });
  } catch (error) {
    complain(error);
    process.exit(1);
  }
} else if (job === "main") {
  Module.runMain(path.resolve(SOURCE));
} else {
  process.stdout.write = write;
  const load = compile();
  while (stays && fs.readSync(0, Buffer.alloc(1), 0, 1, null)) {
    mark(`ended ${call(load, readFile("case", "utf8"))}`);
  }
  process.exit(stays ? 0 : call(load, readFile(0, "utf8")));
}
