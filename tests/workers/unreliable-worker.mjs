import { parentPort, threadId } from 'node:worker_threads';

parentPort.on('message', ({ input }) => {
  if (input === 'throw') throw new Error('a planted crash');
  if (input === 'exit') process.exit(3);
  while (input === 'hang');
  parentPort.postMessage(threadId);
});
