use ur_coach::Judge;
use ur_coach::puzzle::{FindPuzzle, Puzzle};
use ur_coach::review::{Appraise, Appraised};
use ur_engine::{BotRng, Decision, strategy};
use ur_experiments::{Arm, Plan, Score};
use ur_lab::Assignment;
use ur_protocol::{Analyse, Analysis, Bot, Choose, Chosen, Source, Stock, Survey};
use ur_rules::{Position, Rules};

use crate::kit::Kit;
use crate::{shelf, tables};

pub async fn choose(
    Choose {
        rules,
        bot,
        position,
        throw,
        whim,
    }: Choose,
) -> Result<Chosen, String> {
    let (rules, position) = (&rules, &read(&rules, &position)?);
    let kit = Kit::gather(bot, rules).await;
    let chosen = strategy(bot, rules, kit.aids()).choose(
        &Decision {
            rules,
            position,
            throw,
        },
        &mut BotRng::new(whim),
    );
    Ok(Chosen {
        notation: rules.notation(position, chosen).to_string(),
        stand_in: kit.lack,
    })
}

pub async fn analyse(
    Analyse {
        rules,
        position,
        throw,
        with_moves,
    }: Analyse,
) -> Result<Analysis, String> {
    let (position, kit) = (
        read(&rules, &position)?,
        Kit::gather(Bot::Perfect, &rules).await,
    );
    Ok(Judge::new(&rules, kit.aids()).analyse(&position, throw, with_moves))
}

pub async fn appraise(
    Appraise {
        rules,
        start,
        turns,
        is_quick,
    }: Appraise,
) -> Result<Appraised, String> {
    let (mut position, kit) = (
        read(&rules, &start)?,
        Kit::gather(Bot::Perfect, &rules).await,
    );
    let mut judge = if is_quick {
        Judge::quick(&rules, kit.aids())
    } else {
        Judge::new(&rules, kit.aids())
    };
    let start = Judge::quick(&rules, kit.aids()).light_chance(&position);
    let mut appraised = Appraised {
        source: judge.source,
        start,
        turns: Vec::new(),
    };
    for (throw, notation) in &turns {
        let played = rules
            .parse_move(&position, *throw, notation)
            .map_err(|error| error.to_string())?;
        appraised
            .turns
            .push(judge.appraise(&position, *throw, played));
        position = rules.play(&position, *throw, played);
        ur_worker::report(appraised.turns.len() as f32 / turns.len() as f32);
    }
    Ok(appraised)
}

pub async fn find_puzzle(
    FindPuzzle { difficulty, seed }: FindPuzzle,
) -> Result<(String, Source), String> {
    let rules = Rules::default();
    let kit = Kit::gather(Bot::Perfect, &rules).await;
    let mut judge = Judge::quick(&rules, kit.aids());
    if judge.source == Source::Count {
        return Err("the master's net could not be fetched".to_owned());
    }
    Ok((
        Puzzle::find(&mut judge, difficulty, seed.into()).to_string(),
        judge.source,
    ))
}

pub async fn play_batch(
    Assignment { experiment, batch }: Assignment<Plan>,
) -> Result<Score, String> {
    let Arm { series, bots, .. } = experiment.arm(batch.arm);
    Ok(experiment.play(
        &batch,
        Kit::for_experiment(bots, &series.rules).await?.aids(),
    ))
}

pub async fn survey(Survey { rules, delete }: Survey) -> Result<Stock, String> {
    if let Some(table) = delete {
        shelf::delete(&table).await?;
    }
    Ok(tables::survey(&rules).await)
}

fn read(rules: &Rules, position: &str) -> Result<Position, String> {
    rules
        .parse_position(position)
        .map_err(|error| error.to_string())
}
