//! The worker in which the bots, the solver, the coach and the Lab think.

mod blob;
mod errands;
mod kit;
mod nets;
mod shelf;
mod tables;

use ur_coach::puzzle::FindPuzzle;
use ur_coach::review::Appraise;
use ur_experiments::Plan;
use ur_lab::Assignment;
use ur_protocol::{Analyse, Choose, Errand, Request, Solve, Survey};
use ur_worker::run;

fn main() {
    ur_worker::serve(async |request: &Request| match request.name.as_str() {
        Choose::NAME => run(request, errands::choose).await,
        Analyse::NAME => run(request, errands::analyse).await,
        Appraise::NAME => run(request, errands::appraise).await,
        FindPuzzle::NAME => run(request, errands::find_puzzle).await,
        Assignment::<Plan>::NAME => run(request, errands::play_batch).await,
        Survey::NAME => run(request, errands::survey).await,
        Solve::NAME => {
            run(request, async |Solve(rules)| {
                tables::solve_and_store(&rules).await
            })
            .await
        }
        unknown => Err(format!("it knows no errand called {unknown}")),
    });
}
