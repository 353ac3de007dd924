// Which component shows which part. A new part of present/parts needs a component, and a line here.

import { Beside } from "../bodies/beside.js";
import { BigLobby, LobbyBody } from "../bodies/lobby.js";
import { Notice } from "../bodies/notice.js";
import { Race } from "../bodies/race.js";
import { ReadyCheck, Stack, Toolbar } from "../bodies/stack.js";
import { h } from "../vendor/preact.js";
import { Bar, Clock } from "./bar.js";
import { BlackSheep } from "./black-sheep.js";
import { Cards } from "./cards.js";
import { Button, Entry, FinalButton, PlayerChoice, Secret, Text } from "./controls.js";
import { Bubble, Conversation } from "./conversation.js";
import { Form, HowToPlay, Lesson, Menu, WordList } from "./dialogs.js";
import { Back, Badge, Chip, Coin, Die, Numeral, Sheep, Sketch, SymbolFigure, Tick } from "./figures.js";
import { GuessReveal } from "./guess-reveal.js";
import { Feed, ReadyList, Tokens } from "./lists.js";
import { GameChoice, Invitation, Portrait, Seats, Setting } from "./lobby.js";
import { MyBoard, ObjectCount } from "./my-board.js";
import { Ranking } from "./ranking.js";
import { Results } from "./results.js";
import { RolledCard } from "./rolled-card.js";
import { Slideshow } from "./slideshow.js";
import { Sums } from "./sums.js";
import { Tile, Tiles } from "./tiles.js";

/**
 * A function, since the components import this module too.
 * @returns {{[P in Host.Part as P["type"]]?: (props: Props<P>) => Children}}
 */
const components = () => ({
  Back,
  Badge,
  Bar,
  Beside,
  BigLobby,
  BlackSheep,
  Bubble,
  Button,
  Cards,
  Chip,
  Clock,
  Coin,
  Conversation,
  Die,
  Entry,
  Feed,
  FinalButton,
  Form,
  GameChoice,
  GuessReveal,
  HowToPlay,
  Invitation,
  Lesson,
  LobbyBody,
  Menu,
  MyBoard,
  Notice,
  Numeral,
  ObjectCount,
  PlayerChoice,
  Portrait,
  Race,
  Ranking,
  ReadyCheck,
  ReadyList,
  Results,
  RolledCard,
  Seats,
  Secret,
  Setting,
  Sheep,
  Sketch,
  Slideshow,
  Stack,
  Sums,
  Symbol: SymbolFigure,
  Text,
  Tick,
  Tile,
  Tiles,
  Tokens,
  Toolbar,
  WordList,
});

/**
 * @param {Host.Part | null | undefined} part
 * @param {string} [key] While it stays the same, the component keeps its state.
 * @returns {Children}
 */
export function show(part, key) {
  if (!part) return null;
  return h(/** @type {(props: Props<any>) => Children} */ (components()[part.type]), { part, key });
}

/**
 * Each keeps its state, such as what is typed in it, while others come and go around it.
 * @param {Host.Part[]} parts
 */
export function showAll(parts = []) {
  /** @type {Record<string, number>} */
  const seen = {};
  return parts.map((part) => {
    const kind = part.type === "Button" ? part.key : part.type;
    seen[kind] = (seen[kind] ?? 0) + 1;
    return show(part, `${kind} ${seen[kind]}`);
  });
}
