//! Forecasts in the background, one at a time. No thread starts until the first does, and the
//! threads sleep once it has converged.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::forecast::report::Bands;
use crate::forecast::{Caveats, Plan, Proposals, Question, Tally, proposals};
use crate::message::{Message, msg};

/// A fight so long that it takes this many steps is left with the margin that it has.
const MOST_STEPS: u64 = 4_000_000;

const MOST_THREADS: usize = 8;

/// Has the screen drawn again, from any thread.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// How far a forecast is taken.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Depth {
    /// The chance to win, within two points.
    Glance,
    /// Within one point, then an encounter's other sizes.
    Whole(Bands),
}

/// What a forecast has come to so far.
#[derive(Clone, Default)]
pub struct Findings {
    /// Or why there is no forecast.
    pub plan: Option<Result<Arc<Plan>, Message>>,
    pub tally: Option<Arc<Tally>>,
    pub proposals: Option<Proposals>,
    /// Whether a creature has something that could not be played.
    pub has_gaps: bool,
    pub has_converged: bool,
}

#[derive(Default)]
pub struct Forecaster {
    /// Without it, nothing runs in the background.
    pub wake: Option<Wake>,
    pool: Option<ThreadPool>,
    task: Option<Arc<Task>>,
    is_started: bool,
}

struct Task {
    question: Question,
    depth: Depth,
    stop: AtomicBool,
    findings: Mutex<Findings>,
}

impl Forecaster {
    /// Drops the forecast under way. The new one waits for [`Forecaster::start`].
    pub fn ask(&mut self, question: Question, depth: Depth) {
        self.ask_from(question, depth, Findings::default());
    }

    /// Takes the same forecast to another depth, with the runs that it has.
    pub fn take_to(&mut self, depth: Depth) {
        if let Some(task) = self.task.clone().filter(|task| task.depth != depth) {
            let so_far = Findings { has_converged: false, ..self.findings() };
            self.ask_from(task.question.clone(), depth, so_far);
        }
    }

    fn ask_from(&mut self, question: Question, depth: Depth, so_far: Findings) {
        self.cancel();
        let stop = AtomicBool::new(false);
        self.task = Some(Arc::new(Task { question, depth, stop, findings: so_far.into() }));
    }

    pub fn cancel(&mut self) {
        self.is_started = false;
        if let Some(task) = self.task.take() {
            task.stop.store(true, Ordering::Relaxed);
        }
    }

    pub fn question(&self) -> Option<&Question> {
        self.task.as_ref().map(|task| &task.question)
    }

    pub fn findings(&self) -> Findings {
        self.task.as_ref().map(|task| task.findings().clone()).unwrap_or_default()
    }

    /// Starts what has been asked, unless it has started.
    pub fn start(&mut self) {
        let (Some(task), Some(wake), false) = (&self.task, &self.wake, self.is_started) else {
            return;
        };
        self.is_started = true;
        match self.pool.take().map_or_else(new_pool, Ok) {
            Ok(pool) => {
                let task = task.clone();
                let wake = wake.clone();
                self.pool.insert(pool).spawn(move || task.work(&*wake).unwrap_or_default());
            }
            Err(cause) => task.findings().plan = Some(Err(cause)),
        }
    }

    /// Does all the work at once, on this thread's time.
    #[cfg(test)]
    pub fn finish(&self) {
        self.task.iter().for_each(|task| task.work(&|| {}).unwrap());
    }
}

impl Drop for Forecaster {
    fn drop(&mut self) {
        self.cancel();
    }
}

fn new_pool() -> Result<ThreadPool, Message> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let pool = ThreadPoolBuilder::new().num_threads(cores.min(MOST_THREADS)).build();
    pool.map_err(|fault| msg!("forecast-error-threads", cause = fault.to_string()))
}

impl Depth {
    fn is_reached_by(self, tally: &Tally) -> bool {
        let margin = if self == Self::Glance { 0.02 } else { 0.01 };
        tally.win().margin() <= margin || tally.steps >= MOST_STEPS
    }
}

impl Task {
    fn findings(&self) -> MutexGuard<'_, Findings> {
        self.findings.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `None` if it was told to stop.
    fn work(&self, wake: &dyn Fn()) -> Option<()> {
        let so_far = self.findings().clone();
        let plan = so_far.plan.unwrap_or_else(|| self.question.plan().map(Arc::new));
        self.findings().plan = Some(plan.clone());
        let Ok(plan) = plan else {
            wake();
            return Some(());
        };
        let has_gaps = !Caveats::of(&self.question, &plan).left_out.is_empty();
        self.findings().has_gaps = has_gaps;
        let mut tally = so_far.tally.as_deref().cloned().unwrap_or_default();
        let first_batch = (1024 / plan.sample.creatures.len() as u64).clamp(8, 128);
        let mut proposed = so_far.proposals;
        loop {
            if !self.depth.is_reached_by(&tally) {
                // Batches grow, since each is followed by a frame.
                let numbers = tally.runs..tally.runs + tally.runs.clamp(first_batch, 1024);
                tally = tally.joined(plan.play(numbers, &self.stop)?);
            }
            let has_converged = self.depth.is_reached_by(&tally);
            let mut findings = self.findings();
            findings.tally = Some(Arc::new(tally.clone()));
            findings.has_converged = has_converged;
            drop(findings);
            wake();
            // The other sizes matter more than the last point of the margin.
            if let Depth::Whole(bands) = self.depth
                && self.question.lineup.is_some()
                && proposed.is_none()
                && Depth::Glance.is_reached_by(&tally)
            {
                proposed = Some(proposals(&self.question, bands, &self.stop)?);
                self.findings().proposals = proposed.clone();
                wake();
            }
            if has_converged {
                return Some(());
            }
        }
    }
}
