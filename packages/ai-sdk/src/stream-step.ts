import type { CallOptions, Content, Generation, Model, StreamPart } from './provider-types.ts';
import { isCall, NO_GENERATION, generateStep, type ModelStep } from './generate-step.ts';

/** A turn as a stream. Text and reasoning flow at once; calls wait until the hooks have seen the whole reply. */
export function streamStep(turn: Omit<ModelStep, 'generate' | 'onText'>): ReadableStream<StreamPart> {
  return new ReadableStream({
    async start(controller) {
      const emit = (part: StreamPart): void => controller.enqueue(part);
      const id = crypto.randomUUID();
      let hasText = false;
      try {
        const { content, finishReason, usage, providerMetadata } = await generateStep({
          ...turn,
          onText(delta) {
            if (!hasText) emit({ type: 'text-start', id });
            hasText = true;
            emit({ type: 'text-delta', id, delta });
          },
          generate: (options, onText) => collect(turn.model, options, emit, onText),
        });
        const text = content.find((part) => part.type === 'text');
        if (hasText) emit({ type: 'text-end', id, providerMetadata: text?.providerMetadata });
        for (const call of content.filter(isCall)) emit(call);
        emit({ type: 'finish', finishReason, usage, providerMetadata });
      } catch (error) {
        emit({ type: 'error', error });
      }
      controller.close();
    },
  });
}

async function collect(
  model: Model,
  options: CallOptions,
  emit: (part: StreamPart) => void,
  onText?: (delta: string) => void,
): Promise<Generation> {
  const { stream } = await model.doStream({ ...options, includeRawChunks: true });
  const text: Content = { type: 'text', text: '' };
  const generation: Generation = { ...NO_GENERATION, content: [text] };
  const reasoning = new Map<string, Content & { type: 'reasoning' }>();
  for await (const part of stream) {
    if (part.type === 'error') throw part.error;
    if (part.type === 'finish') {
      Object.assign(generation, part);
    } else if (part.type === 'raw') {
      // The last chunk says how the reply ended, as the body of a whole reply does.
      generation.response = { ...generation.response, body: part.rawValue };
      if (options.includeRawChunks) emit(part);
    } else if (part.type === 'text-start' || part.type === 'text-end') {
      text.providerMetadata = part.providerMetadata ?? text.providerMetadata;
    } else if (part.type === 'text-delta') {
      text.text += part.delta;
      text.providerMetadata = part.providerMetadata ?? text.providerMetadata;
      onText?.(part.delta);
    } else if (isCall(part)) {
      generation.content.push(part);
    } else if (!part.type.startsWith('tool-input-')) {
      if (part.type === 'response-metadata') generation.response = { ...generation.response, id: part.id };
      addReasoning(reasoning, part);
      emit(part);
    }
  }
  return { ...generation, content: [...reasoning.values(), ...generation.content] };
}

function addReasoning(blocks: Map<string, Content & { type: 'reasoning' }>, part: StreamPart): void {
  if (part.type !== 'reasoning-start' && part.type !== 'reasoning-delta' && part.type !== 'reasoning-end')
    return;
  const { text = '', providerMetadata } = blocks.get(part.id) ?? {};
  blocks.set(part.id, {
    type: 'reasoning',
    text: part.type === 'reasoning-delta' ? text + part.delta : text,
    providerMetadata: part.providerMetadata ?? providerMetadata,
  });
}
