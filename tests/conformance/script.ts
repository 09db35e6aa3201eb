// Shorthand for a scripted model's replies, and for what it was sent.
export const call = (name, args, id) => ({ name, arguments: args, id });
export const calls = (...list) => ({ calls: list });
export const resultsIn = (request) => request.messages.filter(({ role }) => role === 'tool');
export const toolsIn = (request) => (request.tools ?? []).map((tool) => tool.function.name);
