import { ask } from "./ask.js";

/**
 * @typedef {{toolName: string, toolCallId?: string, params: object}} Call
 * @typedef {(call: Call, context: {agentId?: string, sessionId?: string}) => Promise<object | undefined>} Handler
 */
export default {
  id: "longwatch",
  /** @param {{on(event: string, handle: Handler): void, logger: {warn(text: string): void}}} openclaw */
  register(openclaw) {
    // Most tools are called through `tool_call`, and so come here twice. The log has the second with the id of the first.
    const wrappers = new Set();
    openclaw.on("before_tool_call", async (call, context) => {
      if (call.toolName === "tool_call") return void wrappers.add(call.toolCallId);
      const wrapper = call.toolCallId?.match(/^tool_search_code:(.+):[^:]+:\d+$/)?.[1];
      const { reason, systemMessage } = await ask({
        session_id: context.sessionId,
        agent_id: context.agentId,
        tool_name: call.toolName,
        tool_input: call.params,
        tool_use_id: wrappers.delete(wrapper) ? wrapper : call.toolCallId,
      });
      if (systemMessage) openclaw.logger.warn(systemMessage);
      return reason ? { block: true, blockReason: reason } : undefined;
    });
  },
};
