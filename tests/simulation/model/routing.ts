// Which game a command or a button means.
import { refuseIf } from './expectation.ts';
import { isSecret, isShared } from './place.ts';

export function touch({ me, channel, tick }, game) {
  const others = game.touches.filter((each) => each.player !== me || each.channel !== channel);
  game.touches = [...others, { player: me, channel, tick }];
}

/** Steps 1 and 2 find the games `here`, and step 3 those `elsewhere`. */
function reach({ place, me, channel }, isForGuess) {
  const touched = place.openGames
    .flatMap((game) => game.touches.filter(({ player }) => player === me).map((each) => ({ ...each, game })))
    .sort((a, b) => b.tick - a.tick);
  const touchedHere = touched.filter((each) => each.channel === channel).map(({ game }) => game);
  const here = [...touchedHere, ...place.sharedGames(channel)];
  const isMyChallenge = (game) => isForGuess && game.format === 'challenge' && game.owner === me;
  return {
    here: here.filter((game) => !isMyChallenge(game)),
    elsewhere: [...touched.map(({ game }) => game).filter((game) => !isShared(game)), ...here.filter(isMyChallenge)],
  };
}

export function gameForGuess(turn, isLetter) {
  const { here, elsewhere } = reach(turn, true);
  const has = (games, kind) => games.some((game) => game.kind === kind);
  const all = [...here, ...elsewhere];
  const isForHangman = isLetter || (has(here, 'hangman') && !has(here, 'probe')) || !has(all, 'probe');
  return all.find((game) => game.kind === (isForHangman ? 'hangman' : 'probe'));
}

/** The likeliest first. */
export function gamesMeant(turn, name) {
  const { here, elsewhere } = reach(turn);
  const all = [...new Set([...here, ...elsewhere])];
  const named = name ? all.filter((game) => game.kind === name || game.format === name) : all;
  refuseIf(named.length === 0, 'No game is open');
  return name && !named.every(isSecret) ? named.filter((game) => !isSecret(game)) : named;
}

export function gameOfButton({ place, me, channel }, id) {
  const game = place.games.get(id);
  refuseIf(!game, 'no longer stored');
  refuseIf(isShared(game) ? game.channel !== channel : game.owner !== me, "someone else's game");
  return game;
}

export function openGameOfButton(turn, id) {
  const game = gameOfButton(turn, id);
  refuseIf(game.endedAt, 'That game is over');
  return game;
}
