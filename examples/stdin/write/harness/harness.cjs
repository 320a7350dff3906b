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
 * behind. `solution` does nothing until the end, and whatever fails for want of it is passed over.
 * @returns {() => Function}
 */
function compile() {
  const hide =
    "var solution; __harness.solution = solution; solution = () => {};" +
    "__harness.reveal = () => (solution = __harness.solution);\n";
  // A function is declared before anything runs. A variable is given its value later.
  const assignment = /^[ \t]*((const|let|var)[ \t]+)?solution[ \t]*=/m;
  const isDeclared = /^[ \t]*function\s+solution\b/m.test(source);
  const body = isDeclared ? source : source.replace(assignment, "__harness.solution =");
  const parameters = ["__harness", "require", "module", "exports"];
  const options = { filename: SOURCE, lineOffset: -1 };
  const topLevel = vm.compileFunction(hide + body, parameters, options);
  return () => {
    /** @type {{ reveal: () => Function | undefined }} */
    const harness = { reveal: () => undefined };
    const module = { exports: {} };
    try {
      topLevel(harness, require, module, module.exports);
    } catch (error) {
      if (!harness.reveal() || String(error).includes("Cannot find module")) throw error;
    }
    const solution = harness.reveal();
    if (!solution) throw "@harness found no solution";
    return solution;
  };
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
  // People read a file of their own unless they are on the judge's Linux.
  Object.defineProperty(process, "platform", { value: "linux" });
  Module.runMain(path.resolve(SOURCE));
} else {
  process.stdout.write = write;
  const load = compile();
  while (stays && fs.readSync(0, Buffer.alloc(1), 0, 1, null)) {
    mark(`ended ${call(load, readFile("case", "utf8"))}`);
  }
  process.exit(stays ? 0 : call(load, readFile(0, "utf8")));
}
