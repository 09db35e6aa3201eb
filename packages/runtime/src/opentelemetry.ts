import {
  context,
  SpanKind,
  SpanStatusCode,
  trace,
  type Attributes,
  type Span,
  type Tracer,
} from '@opentelemetry/api';
import type { EventListener, RunEvent } from './catalog/events.ts';

export interface OpenTelemetryOptions {
  /** @defaultValue the global provider's tracer */
  tracer?: Tracer;
  /** Adds each call's variables to its span, with secrets masked. @defaultValue false */
  recordArguments?: boolean;
}

/**
 * Turns events into spans that follow OpenTelemetry's GenAI conventions.
 *
 * @example
 * createExecutor({ catalog, endpoint, onEvent: openTelemetry() });
 */
export function openTelemetry(options: OpenTelemetryOptions = {}): EventListener {
  const tracer = options.tracer ?? trace.getTracer('movie-agent');
  const agents = new Map<string, Span>();

  function start(
    event: RunEvent,
    operation: string,
    subject: string | undefined,
    attributes: Attributes,
  ): Span {
    const parent = agents.get(event.parentSpanId ?? '');
    return tracer.startSpan(
      subject ? `${operation} ${subject}` : operation,
      {
        kind: operation === 'chat' ? SpanKind.CLIENT : SpanKind.INTERNAL,
        startTime: new Date(event.at - ('durationMs' in event ? event.durationMs : 0)),
        attributes: { 'gen_ai.operation.name': operation, 'movie_agent.run.id': event.runId, ...attributes },
      },
      parent ? trace.setSpan(context.active(), parent) : context.active(),
    );
  }

  function end(span: Span | undefined, event: RunEvent, errorType: string | undefined): void {
    if (errorType) span?.setAttribute('error.type', errorType).setStatus({ code: SpanStatusCode.ERROR });
    span?.end(new Date(event.at));
  }

  // Calls have no children, so each span is made whole at its end and none is ever left open.
  return (event) => {
    if (event.type === 'agent-start') {
      agents.set(event.spanId, start(event, 'invoke_agent', event.name, { 'gen_ai.agent.name': event.name }));
    } else if (event.type === 'agent-end') {
      const span = agents.get(event.spanId)?.setAttribute('movie_agent.stop_reason', event.stopReason);
      agents.delete(event.spanId);
      end(span, event, event.stopReason === 'error' ? '_OTHER' : undefined);
    } else if (event.type === 'model-end') {
      const span = start(event, 'chat', event.model, {
        'gen_ai.provider.name': event.provider,
        'gen_ai.request.model': event.model,
        'gen_ai.usage.input_tokens': event.inputTokens,
        'gen_ai.usage.output_tokens': event.outputTokens,
      });
      end(span, event, event.error && '_OTHER');
    } else if (event.type === 'tool-end') {
      // An invented name is the model's text, and would make span names unbounded.
      const name = event.status === 'unknown_tool' ? undefined : event.tool;
      const span = start(event, 'execute_tool', name, {
        'gen_ai.tool.name': name,
        'gen_ai.tool.type': 'function',
        'gen_ai.tool.call.id': event.callId,
        'gen_ai.tool.call.arguments': options.recordArguments ? JSON.stringify(event.variables) : undefined,
        'movie_agent.tool.status': event.status,
        'movie_agent.tool.repairs': event.repairs.length,
        'movie_agent.tool.decision': event.decision,
      });
      end(span, event, event.status === 'ok' || event.status === 'pending' ? undefined : event.status);
    }
  };
}
