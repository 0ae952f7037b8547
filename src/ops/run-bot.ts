import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { BackupKeeper } from '../database/backup-keeper.ts';
import { Bot } from '../discord/bot.ts';
import { DiscordClock } from '../discord/clock.ts';
import { SECOND } from '../durations.ts';
import { createLog, logDestination } from '../log.ts';
import { watchWindow } from '../terminal/window.ts';
import { requireToken } from './config.ts';
import { openServices, type Program } from './services.ts';

/** Longer than a worker's deadline, and shorter than the 30 s that service managers tend to allow. */
const SHUTDOWN_MS = 20 * SECOND;

/** Runs until a signal comes, or Discord closes the gateway for good. */
export async function runBot(program: Program): Promise<void> {
  const { config } = program;
  const token = requireToken(config);
  // Left alone, V8 lets garbage pile up under load until the process is half as large again, and no faster.
  setFlagsFromString('--heap-growing-percent=100');
  // Little outlives a move, so waking other threads to collect it costs more than they save.
  setFlagsFromString('--no-parallel-scavenge');
  const [destination, isWindowGone] = [await logDestination(), watchWindow()];
  const log = createLog(config.logLevel, { write: (line) => isWindowGone() || destination.write(line) }, token);
  process.on('unhandledRejection', (error) => log.error({ err: error }, 'A background task failed'));
  // Not `once`: under npm a signal comes twice, and with no listener the second would kill the process.
  const signalled = new Promise<void>((resolve) => {
    for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, resolve);
  });

  const clock = new DiscordClock(log);
  const services = await openServices(program, log, clock.now);
  const bot = new Bot(services, { ...config, token, clock });
  const backups = config.backupDays > 0 ? new BackupKeeper(config.databaseUrl, config.backupDays, services) : undefined;
  // Once the database is damaged, keep every existing backup and make no new one.
  services.database.onDamage(() => void backups?.stop());
  try {
    if (config.healthPort) {
      const { startMonitor } = await import('./health.ts');
      const vitals = {
        database: services.database,
        isConnected: () => bot.isConnected,
        solverQueue: () => services.workers.waiting,
        rateLimitLeftMs: bot.rateLimitLeftMs,
      };
      bot.observer = await startMonitor(config.healthHost, config.healthPort, vitals);
    }
    const serve = async () => {
      await bot.start();
      // Back to V8's default, so that real load gets the room it needs: see main.ts.
      setFlagsFromString('--semi-space-growth-factor=2');
      bot.host.start();
      // Backups are named and expired by the clock, which `bot.start` has now set from Discord's.
      backups?.start();
      await bot.failed;
    };
    await Promise.race([signalled, serve()]);
    log.info('Stopping: finishing the moves in flight');
  } finally {
    await Promise.race([Promise.all([bot.stop(), backups?.stop()]).then(services.close), sleep(SHUTDOWN_MS)]);
  }
}
