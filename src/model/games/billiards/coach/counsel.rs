//! The shot that the Expert would play, and the chance that the one who asks would make it.

use crate::model::games::billiards::player::{Advice, Chance, Level, ShownAim, Thinker};
use crate::model::games::billiards::rules::Rack;
use crate::model::work::Crew;

#[derive(Clone, Debug, PartialEq)]
pub struct Counsel {
    pub advice: Advice,
    /// There is none until they have shown how they aim.
    pub percent: Option<u8>,
}

impl Counsel {
    /// There is none if it is not a shot that is due. The `alarm` is as for a [`Thinker`].
    pub async fn with<C: Crew>(
        crew: &C,
        game: &Rack,
        aim: ShownAim,
        alarm: impl Future<Output = ()>,
    ) -> Result<Option<Self>, C::Failure> {
        let thinker = Thinker::with(crew, game, Level::Expert.into(), 0, alarm).await?;
        let Some(advice) = thinker.advice() else { return Ok(None) };
        let chance = Vec::from_iter(Chance::of_player(game, &advice, aim));
        Ok(Some(Self { advice, percent: crew.share(chance).await?.pop() }))
    }
}
