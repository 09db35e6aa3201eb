import { useChat } from '@ai-sdk/react';
import type { GuardedOutput } from '@movie-agent/ai-sdk';
import {
  getToolName,
  isToolUIPart,
  lastAssistantMessageIsCompleteWithApprovalResponses,
  type DynamicToolUIPart,
  type ToolUIPart,
} from 'ai';
import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';

function Chat(): ReactNode {
  const { messages, sendMessage, addToolApprovalResponse, status, error } = useChat({
    sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithApprovalResponses,
  });
  const answer = (id: string, approved: boolean): void => void addToolApprovalResponse({ id, approved });
  return (
    <>
      <h1>Watchlists</h1>
      {messages.map(({ id, role, parts }) => (
        <div key={id} className={role}>
          {parts.map((part, index) => {
            if (isToolUIPart(part)) return <Call key={index} part={part} onAnswer={answer} />;
            return part.type === 'text' && <p key={index}>{part.text}</p>;
          })}
        </div>
      ))}
      {error && <p role="alert">{error.message}</p>}
      <form action={(form) => sendMessage({ text: form.get('text') as string })}>
        <input name="text" aria-label="Message" autoComplete="off" required />
        <button disabled={status === 'submitted' || status === 'streaming'}>Send</button>
      </form>
    </>
  );
}

interface CallProps {
  part: ToolUIPart | DynamicToolUIPart;
  onAnswer: (id: string, approved: boolean) => void;
}

function Call({ part, onAnswer }: CallProps): ReactNode {
  if (part.state === 'approval-requested') {
    const { id, requestReason } = part.approval;
    return (
      <fieldset>
        <legend>Make this change?</legend>
        {/* The card says what will be sent. `part.input` is only what the model wrote. */}
        <pre>{requestReason}</pre>
        <button onClick={() => onAnswer(id, true)}>Approve</button>{' '}
        <button onClick={() => onAnswer(id, false)}>Deny</button>
      </fieldset>
    );
  }
  const status =
    (part.output as GuardedOutput | undefined)?.status ?? (part.state === 'output-denied' ? 'denied' : '…');
  return (
    <p>
      <code>{getToolName(part)}</code>: {status === 'pending' ? 'sent to a manager for approval' : status}
    </p>
  );
}

createRoot(document.querySelector('main') as HTMLElement).render(<Chat />);
