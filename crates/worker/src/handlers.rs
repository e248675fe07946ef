//! One function for each request about play.

use ur_camels::{AnySimulation, Results};
use ur_coach::assessment::Assessment;
use ur_coach::puzzle::{Difficulty, Puzzle};
use ur_coach::review::Appraised;
use ur_coach::{Evaluation, Judge};
use ur_engine::{BotRng, Decision};
use ur_experiments::{Plan, Score};
use ur_lab::{Assignment, Experiment};
use ur_messages::{
    AssessGame, ChooseMove, ChosenMove, DeleteTable, EstimateSolve, Evaluate, FindPuzzle,
    FoundPuzzle, GameSummary, ListTables, RestoreTable, ReviewTurns, Solve, SolveEstimate,
    StoredTable, WorkerError,
};
use ur_protocol::{Bot, Source};
use ur_rules::{Position, Rules};

use crate::bot_resources::LoadedResources;
use crate::browser::{bad_request, report_alive, report_progress};
use crate::{solving, table_store, tables};

pub async fn choose_move(request: ChooseMove) -> Result<ChosenMove, WorkerError> {
    let rules = &request.rules;
    let position = &parse_position(rules, &request.position)?;
    let decision = Decision {
        rules,
        position,
        throw: request.throw,
    };
    if decision.moves().is_empty() {
        return Err(bad_request("there is no move to choose"));
    }

    let resources = LoadedResources::for_bot(request.bot, rules).await;
    let mut player = resources.borrowed().strategy(request.bot, rules);
    let chosen = player.choose(&decision, &mut BotRng::new(request.seed));
    Ok(ChosenMove {
        notation: rules.notation(position, chosen).to_string(),
        fallback: resources.fallback_cause(),
    })
}

pub async fn evaluate(request: Evaluate) -> Result<Evaluation, WorkerError> {
    let rules = &request.rules;
    let position = parse_position(rules, &request.position)?;
    let resources = LoadedResources::for_bot(Bot::Perfect, rules).await;
    let mut judge = Judge::with(rules, resources.borrowed()).reporting(report_alive);
    Ok(judge.evaluate(&position, request.throw, request.with_moves))
}

pub async fn review_turns(request: ReviewTurns) -> Result<Appraised, WorkerError> {
    let rules = &request.rules;
    let mut position = parse_position(rules, &request.start)?;
    let resources = LoadedResources::for_bot(Bot::Perfect, rules).await;
    let mut judge = Judge::quick_with(rules, resources.borrowed());
    let start = judge.light_chance(&position);
    if !request.is_quick {
        judge = Judge::with(rules, resources.borrowed());
    }

    let mut turns = Vec::new();
    for (throw, notation) in &request.turns {
        let played = rules
            .parse_move(&position, *throw, notation)
            .map_err(bad_request)?;
        turns.push(judge.appraise(&position, *throw, played));
        position = rules.play(&position, *throw, played);
        report_progress(turns.len() as f32 / request.turns.len() as f32);
    }
    Ok(Appraised {
        source: judge.source,
        start,
        turns,
    })
}

pub async fn assess_game(request: AssessGame) -> Result<GameSummary, WorkerError> {
    let ReviewTurns {
        rules,
        start,
        turns,
        ..
    } = &request.game;
    let resources = LoadedResources::for_background(rules).await;
    let mut judge = Judge::with(rules, resources.borrowed());
    // The summary is kept for good, so it must not be rougher than it need be.
    if let (Source::Count, Some(error)) = (judge.source, &resources.basis_error) {
        return Err(error.clone());
    }

    let mut sides = request
        .sides
        .map(|is_wanted| is_wanted.then(Assessment::default));
    let mut position = parse_position(rules, start)?;
    for (index, (throw, notation)) in turns.iter().enumerate() {
        let played = rules
            .parse_move(&position, *throw, notation)
            .map_err(bad_request)?;
        if let Some(assessment) = &mut sides[position.turn() as usize] {
            assessment.add_turn(&mut judge, &position, *throw, played);
        }
        position = rules.play(&position, *throw, played);
        report_progress(index as f32 / turns.len() as f32);
    }
    Ok(GameSummary {
        source: judge.source,
        sides,
    })
}

pub async fn find_puzzle(request: FindPuzzle) -> Result<FoundPuzzle, WorkerError> {
    let shipped = match request {
        FindPuzzle::Daily(day) => Puzzle::daily(day),
        FindPuzzle::Themed(theme, number) => Puzzle::themed(theme, number),
        FindPuzzle::Numbered(difficulty, number) => match Puzzle::numbered(difficulty, number) {
            None => return search_for_puzzle(difficulty, number).await,
            shipped => shipped,
        },
    };
    let puzzle = shipped.ok_or_else(|| bad_request("no puzzles are shipped"))?;
    Ok(found(&puzzle, Source::Table))
}

async fn search_for_puzzle(difficulty: Difficulty, seed: u32) -> Result<FoundPuzzle, WorkerError> {
    let rules = Rules::default();
    let resources = LoadedResources::for_bot(Bot::Perfect, &rules).await;
    let mut judge = Judge::quick_with(&rules, resources.borrowed());
    // Counting steps is too rough to be sure of a puzzle's answer.
    if judge.source == Source::Count {
        let cause = resources.basis_error.clone();
        return Err(cause.unwrap_or(WorkerError::NetNotFetched));
    }
    let puzzle = Puzzle::find(&mut judge, difficulty, seed.into());
    Ok(found(&puzzle, judge.source))
}

fn found(puzzle: &Puzzle, source: Source) -> FoundPuzzle {
    FoundPuzzle {
        position: puzzle.position.to_string(),
        ranking: puzzle.ranking(),
        rating: puzzle.rating(),
        source,
    }
}

pub async fn solve(request: Solve) -> Result<f32, WorkerError> {
    solving::solve_and_store(&request.rules).await
}

pub async fn estimate_solve(request: EstimateSolve) -> Result<SolveEstimate, WorkerError> {
    Ok(solving::estimate(&request.rules).await)
}

pub async fn list_tables(_: ListTables) -> Result<Vec<StoredTable>, WorkerError> {
    table_store::list().await
}

pub async fn delete_table(request: DeleteTable) -> Result<(), WorkerError> {
    tables::close(&request.rules);
    table_store::delete(&request.rules).await
}

pub async fn restore_table(request: RestoreTable) -> Result<(), WorkerError> {
    table_store::restore(&request.rules).await
}

pub async fn play_games(request: Assignment<Plan>) -> Result<Score, WorkerError> {
    let Assignment { experiment, batch } = request;
    if batch.arm >= experiment.arms() {
        return Err(bad_request("the experiment has no such arm"));
    }
    let arm = experiment.arm(batch.arm);
    let resources = LoadedResources::for_experiment(arm.bots, &arm.series.rules).await?;
    Ok(experiment.play_with(&batch, resources.borrowed()))
}

pub async fn run_camel_races(request: Assignment<AnySimulation>) -> Result<Results, WorkerError> {
    request
        .experiment
        .play_batch(&request.batch)
        .map_err(bad_request)
}

fn parse_position(rules: &Rules, text: &str) -> Result<Position, WorkerError> {
    rules.parse_position(text).map_err(bad_request)
}
