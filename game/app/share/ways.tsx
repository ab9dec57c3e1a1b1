/** The ways to share something that suit it and the site, the likeliest first. */
import { Code, Link, Link2, type LucideIcon, Users } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import type { Level, Pack } from "../../core/level.ts";
import type { Reachable } from "../../library/challenges/address.ts";
import type { Label } from "../../messages/catalogue.ts";
import { hasServer } from "../../ui/page/build_info.ts";
import { embedCode } from "./links.ts";
import { PendingLink, SendableText } from "./sendable_text.tsx";
import type { Message } from "../../core/message.ts";

export type Shared = { level: Level } | { pack: Pack };

/** What is being shared. */
export interface Subject {
  title: string;
  isPack?: boolean;
  /** Gives it whole, with its proofs. */
  load(): Promise<Shared>;
  /** Its route, if that leads to it in other browsers too. */
  href?: string;
  /** Whether all who follow `href` share a score table. */
  hasTable?: boolean;
  /** Whether it has errors, and so cannot be played. */
  unfinished?: boolean;
  /** For a level that saving would give an address: the button that saves it. */
  saveButton?: ComponentChildren;
}

/** The parts of links, each missing until it is known. */
export interface Links {
  site?: Reachable;
  /** The route that holds the level; `null` if the level is too large for one. */
  holding?: string | null;
  failure?: Message;
}

export interface Way {
  icon: LucideIcon;
  label: Label;
  about: Label;
  /** What it unfolds to. A challenge has a dialog of its own instead. */
  body?: ComponentChildren;
}

export function waysOf(subject: Subject, { site, holding, failure }: Links): Way[] {
  const { title, href, isPack, unfinished, saveButton } = subject;

  function linkTo(route: string | null | undefined, asCode = false): VNode {
    if (!site || !route) return <PendingLink failure={failure} />;
    const { url, fault } = site;
    return asCode
      ? <SendableText value={embedCode(url, route, title)} label="share.snippet" fault={fault} />
      : <SendableText value={url + route} words={title} fault={fault} />;
  }

  const aboutAddress = subject.hasTable ? "share.aboutAddress" : "share.aboutPlainAddress";
  const address: Way = {
    icon: Link2,
    label: "share.address",
    about: href ? aboutAddress : "share.aboutUnsaved",
    body: href ? linkTo(href) : saveButton,
  };
  const challenge: Way = { icon: Users, label: "share.challenge", about: "share.aboutChallenge" };
  const holds: Way = {
    icon: Link,
    label: "share.holding",
    about: "share.aboutHolding",
    body: linkTo(holding),
  };
  const embedded = href?.startsWith("#/play/") ? href : holding;
  const embed: Way = {
    icon: Code,
    label: "share.embed",
    about: "share.aboutEmbed",
    body: linkTo(embedded, true),
  };

  const addresses = address.body && !unfinished ? [address] : [];
  const challenges = hasServer() && !unfinished ? [challenge] : [];
  if (isPack) return [...addresses, ...challenges];
  const holders = holding === null ? [] : [holds];
  const links = href
    ? [...addresses, ...challenges, ...holders]
    : [...holders, ...addresses, ...challenges];
  return unfinished || embedded === null ? links : [...links, embed];
}
