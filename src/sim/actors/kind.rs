//! The enums that hold any kind and any kind's deed, made from the list in `kinds`.

use super::kinds::{self, for_all_kinds};
use super::{Behaviour, Blow, Caption, Facts, Fate, Profile, Reaction, Role};
use super::{StableHash, StepContext, Symbol};
use crate::sim::{Rect, Vec2};

/// Makes [`Kind`], and hands each call on to the struct inside. An enum keeps actors `Copy` and
/// side by side in memory, where trait objects would make every clone of a world chase pointers.
macro_rules! kind {
    ($($(#[$doc:meta])* $file:ident::$name:ident,)*) => {
        /// What an actor is, with the state that only its kind has.
        #[derive(Clone, Copy, Debug, PartialEq)]
        #[non_exhaustive]
        pub enum Kind {
            $($(#[$doc])* $name(kinds::$file::$name),)*
        }

        /// A deed, and the kind that did it.
        #[derive(Clone, Copy, Debug, PartialEq)]
        #[allow(dead_code, reason = "some kinds have no deed")]
        pub(crate) enum AnyDeed {
            $($name(<kinds::$file::$name as Facts>::Deed),)*
        }

        impl Kind {
            pub(super) const GLYPHS: &[&[Symbol]] = &[$(kinds::$file::$name::GLYPHS,)*];

            fn declared_role(&self) -> Role {
                match self { $(Self::$name(_) => kinds::$file::$name::ROLE,)* }
            }
            #[inline]
            pub(super) fn profile(&self) -> Profile {
                match self { $(Self::$name(it) => it.profile(),)* }
            }
            pub(super) fn boss_health(&self) -> Option<u32> {
                match self { $(Self::$name(it) => it.boss_health(),)* }
            }
            pub(super) fn feels_blows(&self) -> bool {
                match self { $(Self::$name(_) => kinds::$file::$name::ON_STRIKE.is_some(),)* }
            }
            pub(super) fn struck(&mut self, body: Rect, blow: Blow, context: &mut StepContext) -> Reaction {
                match self {
                    $(Self::$name(it) => kinds::$file::$name::ON_STRIKE
                        .map_or(Reaction::Unmoved, |meet| meet(it, body, blow, context)),)*
                }
            }
            pub(super) fn act(&mut self, body: &mut Rect, context: &mut StepContext) {
                match self { $(Self::$name(it) => it.act(body, context),)* }
            }
            pub(super) fn touch(&mut self, body: Rect, context: &mut StepContext) -> Fate {
                match self { $(Self::$name(it) => it.touch(body, context),)* }
            }
            pub(super) fn hitbox(&self, body: Rect) -> Rect {
                match self { $(Self::$name(it) => it.hitbox(body),)* }
            }
            pub(super) fn is_spent(&self) -> bool {
                match self { $(Self::$name(it) => it.is_spent(),)* }
            }
            fn is_beaten(&self) -> bool {
                match self { $(Self::$name(it) => it.is_beaten(),)* }
            }
            pub(super) fn is_solid(&self) -> bool {
                match self { $(Self::$name(it) => it.is_solid(),)* }
            }
            pub(super) fn shot(&self, body: Rect) -> Option<Rect> {
                match self { $(Self::$name(it) => it.shot(body),)* }
            }
            pub(super) fn restart(&mut self, body: &mut Rect, context: &StepContext) {
                match self { $(Self::$name(it) => it.restart(body, context),)* }
            }

            pub(super) fn track(&self, body: Rect) -> Option<Rect> {
                match self { $(Self::$name(it) => it.track(body),)* }
            }
            pub(crate) fn lure(&self, body: Rect) -> Option<(Vec2, u16)> {
                match self { $(Self::$name(it) => it.lure(body),)* }
            }
            pub(super) fn caption(&self) -> Option<Caption> {
                match self { $(Self::$name(it) => it.caption(),)* }
            }
            pub(super) fn digest(&self, hash: &mut StableHash) {
                match self { $(Self::$name(it) => it.digest(hash),)* }
            }
        }
    };
}

for_all_kinds!(kind);

impl Kind {
    /// Whether it is a boss, or was one.
    pub(in crate::sim) fn is_boss(&self) -> bool {
        self.declared_role() == Role::Boss
    }

    /// A boss that is beaten stays in view, but bars no lamp and is no danger.
    pub(super) fn role(&self) -> Role {
        if self.is_beaten() { Role::Other } else { self.declared_role() }
    }

    /// What is left of the hero's ember, from 0 to 1, while this chases it.
    pub(crate) fn hunted_ember(&self) -> Option<f32> {
        match self {
            Self::Snuffer(it) => it.boss_health().map(|_| it.ember()),
            _ => None,
        }
    }
}
