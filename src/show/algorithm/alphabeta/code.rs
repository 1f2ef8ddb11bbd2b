//! The search in force, as Python. A test runs it, so it cannot drift from the real one.

use crate::base::score::Score;
use crate::game::Role;
use crate::search::trace::{Node, Progress, Replay, Status, Trace};
use crate::search::{CutRule, Returns, Rules};
use crate::show::code::{Code, Does};
use crate::show::phrases;

/// Writes the lines for one search.
pub(in crate::show) struct Coder<'a> {
    pub(in crate::show) code: Code,
    rules: &'a Rules,
    is_negamax: bool,
    has_chance: bool,
    /// Whether each move changes whose side the values are from, as negamax expects.
    alternates: bool,
}

pub(in crate::show) fn code(trace: &Trace) -> Code {
    let mut coder = Coder::new(trace);
    if coder.is_negamax {
        coder.add_negamax();
    } else {
        coder.add_minimax();
    }
    coder.finish(trace)
}

impl<'a> Coder<'a> {
    /// Starts with the lines about leaves, repeats and chance.
    pub(in crate::show) fn new(trace: &'a Trace) -> Coder<'a> {
        let rules = trace.rules();
        let is_chance = |node: Node| node.role() == Role::Chance && node.status() == Status::Inner;
        let keeps_side =
            |node: Node| node.parent().is_some_and(|parent| parent.viewpoint() == node.viewpoint());
        let is_negamax = rules.settings.algorithm.is_negamax();
        let mut coder = Coder {
            code: Code::default(),
            rules,
            is_negamax,
            has_chance: trace.nodes().any(is_chance),
            alternates: !is_negamax || !trace.nodes().any(keeps_side),
        };
        let window = if rules.prunes() { ", α, β" } else { "" };
        coder.code.add(format!("def value(node{window}):"), &[]);
        if rules.settings.transpositions {
            coder
                .code
                .add(format!("  if is_known(node{window}): return known(node)"), &[Does::Repeat]);
        }
        let score = if is_negamax { "sign(node) * score(node)" } else { "score(node)" };
        coder.code.add(format!("  if is_leaf(node): return {score}"), &[Does::Score]);
        if coder.has_chance {
            coder.add_chance();
        }
        coder
    }

    /// A child's value from the node's side, when it is searched with this window.
    pub(in crate::show) fn call(&self, alpha: &str, beta: &str) -> String {
        let negated =
            |limit: &str| limit.strip_prefix('-').map_or(format!("-{limit}"), str::to_owned);
        let window = |low: &str, high: &str| {
            if self.rules.prunes() { format!(", {low}, {high}") } else { String::new() }
        };
        match (self.is_negamax, self.alternates) {
            (false, _) => format!("value(child{})", window(alpha, beta)),
            (true, true) => format!("-value(child{})", window(&negated(beta), &negated(alpha))),
            (true, false) => format!("reply(node, child{})", window(alpha, beta)),
        }
    }

    fn comparisons(&self) -> [&'static str; 2] {
        if self.rules.settings.cut == CutRule::Equal { [">=", "<="] } else { [">", "<"] }
    }

    /// Whether a player stops at the best that any leaf can be.
    fn stops_at_limit(&self) -> bool {
        self.rules.settings.leaf_range.is_some() && self.rules.settings.cut == CutRule::Equal
    }

    /// Whether a node's value starts from its limit. Without deep cuts that is left for the end,
    /// since its children must not hear of the limit.
    fn starts_from_limit(&self) -> bool {
        self.rules.settings.returns != Returns::Soft && self.rules.settings.deep_cuts
    }

    /// What a cut does, given the limit that made it.
    fn at_cut(&self, limit: &str) -> String {
        let is_clamped = self.rules.settings.returns == Returns::Clamp;
        match (is_clamped, self.stops_at_limit(), limit) {
            (false, ..) => "break".into(),
            (true, false, _) => format!("return {limit}"),
            (true, true, "β") => "return min(best, β)".into(),
            (true, true, _) => "return max(best, α)".into(),
        }
    }

    fn add_minimax(&mut self) {
        let [above, below] = self.comparisons();
        let [low, high] = if self.starts_from_limit() { ["α", "β"] } else { ["-inf", "inf"] };
        self.code.add(format!("  best = {low} if is_max(node) else {high}"), &[]);
        self.code.add("  for child in children(node):", &[Does::Expand]);
        let is_deep = self.rules.settings.deep_cuts;
        let sides = [
            (
                Role::Max,
                "if is_max(node):",
                "max",
                above,
                ["α", "β"],
                ["best", "inf"],
                "min(β, HIGHEST)",
            ),
            (Role::Min, "else:", "min", below, ["β", "α"], ["-inf", "best"], "max(α, LOWEST)"),
        ];
        for (role, head, choose, reaches, [own, other], shallow, narrowed) in sides {
            let call =
                if is_deep { self.call("α", "β") } else { self.call(shallow[0], shallow[1]) };
            self.code.add(format!("    {head}"), &[]);
            self.code.add_for(
                Some(role),
                format!("      best = {choose}(best, {call})"),
                &[Does::Keep],
            );
            if self.rules.prunes() {
                let limit = if self.stops_at_limit() { narrowed } else { other };
                let cut = format!("      if best {reaches} {limit}: {}", self.at_cut(other));
                self.code.add_for(Some(role), cut, &[Does::Cut]);
                self.code.add_for(
                    Some(role),
                    format!("      {own} = {choose}({own}, best)"),
                    &[Does::Tighten],
                );
            }
        }
        let is_late = self.rules.settings.returns != Returns::Soft && !is_deep;
        let result =
            if is_late { "max(best, α) if is_max(node) else min(best, β)" } else { "best" };
        self.code.add(format!("  return {result}"), &[Does::Finish]);
    }

    fn add_negamax(&mut self) {
        let is_deep = self.rules.settings.deep_cuts;
        self.code
            .add(format!("  best = {}", if self.starts_from_limit() { "α" } else { "-inf" }), &[]);
        self.code.add("  for child in children(node):", &[Does::Expand]);
        let call = if is_deep { self.call("α", "β") } else { self.call("best", "inf") };
        self.code.add(format!("    best = max(best, {call})"), &[Does::Keep]);
        self.add_negamax_end();
    }

    /// The cut, the new α and the result.
    pub(in crate::show) fn add_negamax_end(&mut self) {
        if self.rules.prunes() {
            let limit = if self.stops_at_limit() { "min(β, most(node))" } else { "β" };
            let cut =
                format!("    if best {} {limit}: {}", self.comparisons()[0], self.at_cut("β"));
            self.code.add(cut, &[Does::Cut]);
            self.code.add("    α = max(α, best)", &[Does::Tighten]);
        }
        let is_late =
            self.rules.settings.returns != Returns::Soft && !self.rules.settings.deep_cuts;
        self.code
            .add(if is_late { "  return max(best, α)" } else { "  return best" }, &[Does::Finish]);
    }

    fn add_chance(&mut self) {
        let chance = Some(Role::Chance);
        let has_window = self.rules.across_chance.is_some();
        let has_range = self.rules.narrows_chance();
        let [above, below] = self.comparisons();
        let call = if has_window { self.call("a", "b") } else { self.call("-inf", "inf") };
        let code = &mut self.code;
        code.add("  if is_chance(node):", &[]);
        code.add(if has_range { "    total, rest = 0, 1" } else { "    total = 0" }, &[]);
        code.add_for(chance, "    for child in children(node):", &[Does::Expand]);
        code.add("      p = odds(child)", &[]);
        if has_range {
            code.add("      rest -= p", &[]);
            code.add("      a = (α - total - rest * HIGHEST) / p", &[]);
            code.add("      b = (β - total - rest * LOWEST) / p", &[]);
        } else if has_window {
            code.add("      a, b = -inf, inf", &[]);
            code.add("      if is_last(child):", &[]);
            code.add("        a, b = (α - total) / p, (β - total) / p", &[]);
        }
        code.add_for(chance, format!("      total += p * {call}"), &[Does::Keep]);
        if has_range {
            code.add("      low = total + rest * LOWEST", &[]);
            code.add("      high = total + rest * HIGHEST", &[]);
            code.add_for(chance, format!("      if high {below} α: return high"), &[Does::Cut]);
            code.add(format!("      if low {above} β: return low"), &[]);
        }
        code.add_for(chance, "    return total", &[Does::Finish]);
    }

    /// Adds the first call.
    pub(in crate::show) fn finish(mut self, trace: &Trace) -> Code {
        let prunes = self.rules.prunes();
        if !self.alternates {
            let [window, turned] = if prunes { [", α, β", ", -β, -α"] } else { ["", ""] };
            self.code.add(format!("def reply(node, child{window}):"), &[]);
            self.code.add("  if sign(child) == sign(node):", &[]);
            self.code.add(format!("    return value(child{window})"), &[]);
            self.code.add(format!("  return -value(child{turned})"), &[]);
        }
        let window = trace.root().viewpoint().window(&self.rules.window);
        let written = |limit: &Score| limit.to_string().trim_start_matches('+').to_owned();
        let limits = format!(", {}, {}", written(&window.alpha), written(&window.beta));
        let call = format!("value(root{})", if prunes { &limits } else { "" });
        if self.rules.settings.deepen {
            self.code.add("for limit in depths():", &[Does::Start]);
            self.code.add(format!("  {call}"), &[Does::End]);
        } else {
            self.code.add(call, &[Does::Start, Does::End]);
        }
        self.code
    }
}

/// The node's α, β and best value at a step.
pub(in crate::show) fn variables(node: Node, replay: &Replay, step: usize) -> Vec<String> {
    let mut variables = Vec::new();
    let limits = phrases::limits(node, |child| replay.backed_up(child) > step);
    for (letter, values) in ['α', 'β'].into_iter().zip(limits.into_iter().flatten()) {
        variables.extend(values.last().map(|value| format!("{letter} = {}", value.typeset())));
    }
    let progress = replay.latest_child(node, step).and_then(|child| child.parent_progress());
    if let Some(Progress::Best { value, .. }) = progress {
        variables.push(format!("best = {}", node.viewpoint().score(&value).typeset()));
    }
    variables
}
