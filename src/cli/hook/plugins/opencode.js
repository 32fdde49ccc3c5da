import { ask } from "./ask.js";

/** @param {{directory: string, client: {tui: {showToast(toast: object): Promise<unknown>}}}} opencode */
export const Longwatch = async ({ directory, client }) => ({
  /**
   * @param {{tool: string, sessionID: string, callID: string}} call
   * @param {{args: object}} output
   */
  "tool.execute.before": async (call, { args }) => {
    const { reason, systemMessage } = await ask({
      session_id: call.sessionID,
      cwd: directory,
      tool_name: call.tool,
      tool_input: args ?? {},
      tool_use_id: call.callID,
    });
    if (systemMessage) {
      // With no terminal there is nowhere to show a toast.
      if (!process.stdout.isTTY) console.error(systemMessage);
      client.tui.showToast({ body: { message: systemMessage, variant: "warning" } }).catch(() => {});
    }
    if (reason) throw new Error(reason);
  },
});
