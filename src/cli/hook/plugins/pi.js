import { ask } from "./ask.js";

/**
 * @typedef {{toolName: string, toolCallId: string, input: object}} Call
 * @typedef {{getSessionId(): string, getSessionFile(): string | undefined}} Sessions
 * @typedef {{cwd: string, sessionManager: Sessions, hasUI: boolean, ui: {notify(text: string, level: string): void}}} Context
 * @param {{on(event: string, handle: (call: Call, context: Context) => Promise<object | undefined>): void}} pi
 */
export default function longwatch(pi) {
  pi.on("tool_call", async (call, context) => {
    const { reason, systemMessage } = await ask({
      session_id: context.sessionManager.getSessionId(),
      transcript_path: context.sessionManager.getSessionFile(),
      cwd: context.cwd,
      tool_name: call.toolName,
      tool_input: call.input,
      tool_use_id: call.toolCallId,
    });
    if (systemMessage && context.hasUI) context.ui.notify(systemMessage, "warning");
    else if (systemMessage) console.error(systemMessage);
    return reason ? { block: true, reason } : undefined;
  });
}
