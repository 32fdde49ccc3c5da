import { spawn } from "node:child_process";

const HOOK = { command: ["longwatch"], seconds: 15, unchecked: "" };

/**
 * Puts a call to longwatch. The answer has a `reason` if the call is held, and may have a message for the user.
 * @param {object} input
 * @returns {Promise<{reason?: string, systemMessage?: string}>}
 */
export async function ask(input) {
  try {
    return JSON.parse(await run(JSON.stringify(input)));
  } catch (error) {
    const result = HOOK.unchecked ? "held" : "NOT CHECKED, and let through";
    return { reason: HOOK.unchecked, systemMessage: `longwatch: this step was ${result}: ${error}` };
  }
}

/**
 * @param {string} input
 * @returns {Promise<string>}
 */
function run(input) {
  return new Promise((resolve, reject) => {
    const [program, ...args] = HOOK.command;
    const child = spawn(program, args, { stdio: ["pipe", "pipe", "ignore"] });
    const timer = setTimeout(() => child.kill("SIGKILL"), HOOK.seconds * 1000).unref();
    let output = "";
    child.stdout.setEncoding("utf8").on("data", (text) => (output += text));
    child.on("error", reject).on("close", (status, signal) => {
      clearTimeout(timer);
      if (status === 0) resolve(output);
      else reject(new Error(`${program} ended with ${signal ?? status}`));
    });
    child.stdin.on("error", reject).end(input);
  });
}
