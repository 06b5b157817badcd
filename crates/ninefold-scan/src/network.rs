//! The network that says what is in a cell. `training/` makes it.

use std::sync::{Arc, LazyLock};

use rten::{Model, ModelOptions, RunOptions, ThreadPool, Value, op_registry};

use crate::patch::{Patch, SIZE};

/// The first is for a blank.
pub(crate) const SYMBOLS: [&str; 25] = [
    "", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "A", "B", "C", "D", "E", "F", "G", "10",
    "11", "12", "13", "14", "15", "16",
];
const OUTPUTS: usize = SYMBOLS.len() + 3;

/// What it makes of a cell. The last three are logarithms of odds.
pub(crate) struct Guess {
    /// The probability of each of [`SYMBOLS`].
    pub(crate) symbols: [f32; SYMBOLS.len()],
    pub(crate) handwritten: f32,
    /// That its symbol is not upright.
    pub(crate) turned: f32,
    /// That it has the dashes of a killer's cage.
    pub(crate) caged: f32,
}

static MODEL: LazyLock<Model> = LazyLock::new(|| {
    let mut options = ModelOptions::with_ops(op_registry!(Conv, Relu, MaxPool, Flatten, Gemm));
    let file = include_bytes!("../network.onnx");
    options.enable_optimization(false).load_static_slice(file).expect("the network is sound")
});

pub(crate) fn run<'a>(patches: impl IntoIterator<Item = &'a Patch>) -> Vec<Guess> {
    let pixels = Vec::from_iter(patches.into_iter().flat_map(|it| it.pixels.iter().copied()));
    // A pool that outlived the call would hang a Python process that forks.
    let options =
        RunOptions::default().with_thread_pool(Some(Arc::new(ThreadPool::with_num_threads(1))));
    let shape = [pixels.len() / (SIZE * SIZE), 1, SIZE, SIZE];
    let input = Value::from_shape(shape, pixels).expect("each patch is whole");
    let output = MODEL.run_one(input.into(), Some(options)).expect("the network takes patches");
    let (_, logits) = output.into_shape_vec::<f32, 2>().expect("it gives a row for each");
    logits.as_chunks().0.iter().map(Guess::new).collect()
}

impl Guess {
    fn new(&[ref logits @ .., handwritten, turned, caged]: &[f32; OUTPUTS]) -> Self {
        let most = logits.iter().copied().fold(f32::MIN, f32::max);
        let weights = logits.map(|it| (it - most).exp());
        let total: f32 = weights.iter().sum();
        Self { symbols: weights.map(|it| it / total), handwritten, turned, caged }
    }
}
