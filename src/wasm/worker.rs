//! The worker's loop. It runs each call in short slices and reads its messages in between, so a long
//! call reports progress, can be cancelled, and never holds up a quick one.

use super::{answers::to_page, calls::Call, failure::Failure, self_check::kernels_are_sound};
use crate::base::{Cause, Error, Task};
use crate::solve::Cache;
use serde::{Deserialize, Serialize};
use std::{cell::RefCell, collections::VecDeque, rc::Rc, task::Poll};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent, MessagePort, Performance};

const SLICE_MS: f64 = 6.0;
const REPORT_EVERY_MS: f64 = 80.0;
/// Fuel between looks at the clock: a fraction of a millisecond.
const FUEL_PER_LOOK: u64 = 200_000;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
pub enum Request {
    /// `patience` is the milliseconds of work after which the call pauses until it is resumed.
    Ask {
        id: u32,
        call: Call,
        patience: Option<f64>,
    },
    Resume(u32),
    Cancel(u32),
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
pub enum Reply {
    Answered {
        id: u32,
        #[serde(with = "serde_wasm_bindgen::preserve")]
        #[cfg_attr(feature = "_typescript", ts(type = "unknown"))]
        answer: JsValue,
    },
    Failed {
        id: u32,
        failure: Failure,
    },
    Working {
        id: u32,
        progress: Option<(u64, u64)>,
    },
    /// `failure` is what to report if nobody resumes the call.
    Paused {
        id: u32,
        failure: Failure,
    },
}

struct Job {
    id: u32,
    task: Task<'static, Result<JsValue, Failure>>,
    patience: f64,
    worked: f64,
    reported: f64,
}

struct Worker {
    scope: DedicatedWorkerGlobalScope,
    clock: Performance,
    /// A message to this port queues the next slice behind any messages from the page.
    alarm: MessagePort,
    alarm_set: bool,
    cache: Cache,
    running: VecDeque<Job>,
    paused: Vec<Job>,
}

/// Starts answering the messages that this worker receives.
#[wasm_bindgen]
pub fn serve() -> Result<(), JsValue> {
    console_error_panic_hook::set_once();
    if !kernels_are_sound() {
        return Err("this browser computes a known table wrongly".into());
    }
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let channel = MessageChannel::new()?;
    let worker = Rc::new(RefCell::new(Worker {
        clock: scope.performance().ok_or("the worker has no clock")?,
        scope: scope.clone(),
        alarm: channel.port1(),
        alarm_set: false,
        cache: Cache::default(),
        running: VecDeque::new(),
        paused: Vec::new(),
    }));
    let listener = |handle: fn(&mut Worker, JsValue) -> Result<(), JsValue>| -> js_sys::Function {
        let worker = worker.clone();
        let listen = move |event: MessageEvent| handle(&mut worker.borrow_mut(), event.data());
        Closure::<dyn FnMut(MessageEvent) -> Result<(), JsValue>>::new(listen)
            .into_js_value()
            .unchecked_into()
    };
    scope.set_onmessage(Some(&listener(Worker::receive)));
    channel.port2().set_onmessage(Some(&listener(|worker, _| {
        worker.alarm_set = false;
        worker.run_slice()
    })));
    Ok(())
}

impl Worker {
    fn receive(&mut self, message: JsValue) -> Result<(), JsValue> {
        match serde_wasm_bindgen::from_value(message)? {
            Request::Ask { id, call, patience } => {
                let task = self.cache.task(async move |solver| Ok(call.answer(&solver).await));
                let patience = patience.unwrap_or(f64::INFINITY);
                self.running.push_front(Job { id, task, patience, worked: 0.0, reported: 0.0 });
            }
            Request::Resume(id) => {
                let resumed = self.paused.extract_if(.., |job| job.id == id);
                self.running.extend(resumed.map(|job| Job { patience: f64::INFINITY, ..job }));
            }
            Request::Cancel(id) => {
                self.running.retain(|job| job.id != id);
                self.paused.retain(|job| job.id != id);
                return Ok(());
            }
        }
        self.run_slice()
    }

    fn run_slice(&mut self) -> Result<(), JsValue> {
        if let Some(job) = self.running.pop_front()
            && let Some(reply) = self.work_on(job)
        {
            self.scope.post_message(&to_page(&reply))?;
        }
        if !self.running.is_empty() && !self.alarm_set {
            self.alarm_set = true;
            self.alarm.post_message(&JsValue::NULL)?;
        }
        Ok(())
    }

    fn work_on(&mut self, mut job: Job) -> Option<Reply> {
        let (id, start) = (job.id, self.clock.now());
        while self.clock.now() - start < SLICE_MS {
            if let Poll::Ready(result) = job.task.advance(FUEL_PER_LOOK) {
                return Some(match result.unwrap_or_else(|error| Err((error, "").into())) {
                    Ok(answer) => Reply::Answered { id, answer },
                    Err(failure) => Reply::Failed { id, failure },
                });
            }
        }
        job.worked += self.clock.now() - start;
        if job.worked > job.patience {
            self.paused.push(job);
            return Some(Reply::Paused { id, failure: (Error::from(Cause::TooSlow), "").into() });
        }
        let due = job.worked - job.reported > REPORT_EVERY_MS;
        if due {
            job.reported = job.worked;
        }
        let progress = job.task.progress();
        self.running.push_back(job);
        due.then_some(Reply::Working { id, progress })
    }
}
