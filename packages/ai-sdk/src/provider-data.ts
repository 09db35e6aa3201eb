import type { AssistantMessage } from '@movie-agent/runtime';
import type { ProviderData } from '@movie-agent/runtime/adapter';
import type { Content, PromptMessage } from './provider-types.ts';

const ADAPTER = 'ai-sdk';

type Part = Extract<PromptMessage, { role: 'assistant' }>['content'][number];
type Options = Part['providerOptions'];

/** A part of a reply. Only reasoning keeps its text: the rest is in the message. */
interface Outline {
  type: 'reasoning' | 'text' | 'tool-call';
  text?: string;
  options?: Options;
}

/** The reasoning in a reply, and what the provider attached to its parts, in their order. */
export function readProviderData(parts: readonly (Part | Content)[]): ProviderData | undefined {
  let origin: Pick<ProviderData, 'provider' | 'prompt'> | undefined;
  const value = parts.flatMap((part): Outline[] => {
    if (part.type !== 'reasoning' && part.type !== 'text' && part.type !== 'tool-call') return [];
    if (part.type === 'tool-call' ? part.providerExecuted : part.type === 'text' && part.text === '')
      return [];
    const attached: { providerOptions?: Options; providerMetadata?: Options } = part;
    const { movieAgent, ...options } = attached.providerOptions ?? attached.providerMetadata ?? {};
    origin ??= movieAgent;
    return [
      {
        type: part.type,
        ...(part.type === 'reasoning' && { text: part.text }),
        ...(Object.keys(options).length > 0 && { options }),
      },
    ];
  });
  if (!value.some(({ type, options }) => type === 'reasoning' || options)) return undefined;
  return { adapter: ADAPTER, value, provider: origin?.provider, prompt: origin?.prompt };
}

/** Adds where the reply came from to a part's options, so that it survives in the SDK's own history. */
export function withOrigin(options: Options, data: ProviderData | undefined): Options {
  return data ? { ...options, movieAgent: { provider: data.provider, prompt: data.prompt } } : options;
}

export function toAssistantParts({ content, toolCalls = [], providerData }: AssistantMessage): Part[] {
  const data = providerData?.adapter === ADAPTER ? providerData : undefined;
  const outline = (data?.value ?? []) as Outline[];
  const texts: Part[] = content === '' ? [] : [{ type: 'text', text: content }];
  const calls = toolCalls.map(({ id, name, arguments: input }): Part => ({
    type: 'tool-call',
    toolCallId: id,
    toolName: name,
    input,
  }));
  // Several texts have become one, for which the id of none may stand.
  const isJoined = outline.filter(({ type }) => type === 'text').length > 1;
  const outlined = outline.flatMap(({ type, text = '', options }): Part[] => {
    const part = type === 'reasoning' ? { type, text } : (type === 'text' ? texts : calls).shift();
    const providerOptions = withOrigin(type === 'text' && isJoined ? undefined : options, data);
    return part ? [{ ...part, providerOptions }] : [];
  });
  return [...outlined, ...texts, ...calls];
}
