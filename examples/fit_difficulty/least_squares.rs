//! Robust nonlinear least squares with a ridge penalty.
//!
//! Each round replaces the model by its tangent, solves the normal equations for a step
//! (Gauss-Newton), and halves the step until the loss falls. The loss is pseudo-Huber: square for
//! small errors and linear for large ones, so a few odd hands cannot steer the fit.

const MOST_ROUNDS: usize = 100;
const MOST_HALVINGS: i32 = 12;
const SMALLEST_GAIN: f64 = 1e-6;
/// Keeps the equations solvable when a parameter has no effect.
const DAMPING: f64 = 1e-3;

pub struct Residual<const N: usize> {
    /// Observed minus predicted.
    pub error: f64,
    /// The prediction's derivative by each parameter.
    pub gradient: [f64; N],
}

pub struct Loss<const N: usize> {
    /// The error at which the loss turns from square to linear.
    pub outlier_scale: f64,
    pub ridge: [f64; N],
}

impl<const N: usize> Loss<N> {
    pub fn minimise(
        &self,
        mut parameters: [f64; N],
        residuals_at: impl Fn(&[f64; N]) -> Vec<Residual<N>>,
    ) -> [f64; N] {
        let mut residuals = residuals_at(&parameters);
        for _ in 0..MOST_ROUNDS {
            let to_beat = self.total(&parameters, &residuals) - SMALLEST_GAIN;
            let step = self.step(&parameters, &residuals);
            let better = (0..MOST_HALVINGS).find_map(|halvings| {
                let length = 0.5_f64.powi(halvings);
                let trial = std::array::from_fn(|i| parameters[i] + length * step[i]);
                let residuals = residuals_at(&trial);
                (self.total(&trial, &residuals) < to_beat).then_some((trial, residuals))
            });
            let Some(better) = better else { break };
            (parameters, residuals) = better;
        }
        parameters
    }

    fn stretch(&self, residual: &Residual<N>) -> f64 {
        (residual.error / self.outlier_scale).hypot(1.0)
    }

    fn total(&self, parameters: &[f64; N], residuals: &[Residual<N>]) -> f64 {
        let misfit: f64 = residuals.iter().map(|r| self.stretch(r) - 1.0).sum();
        let penalty: f64 = (0..N).map(|i| self.ridge[i] * parameters[i].powi(2)).sum();
        2.0 * self.outlier_scale.powi(2) * misfit + penalty
    }

    fn step(&self, parameters: &[f64; N], residuals: &[Residual<N>]) -> [f64; N] {
        let mut matrix = [[0.0; N]; N];
        let mut right = [0.0; N];
        for i in 0..N {
            matrix[i][i] = self.ridge[i] + DAMPING;
            right[i] = -self.ridge[i] * parameters[i];
        }
        for residual in residuals {
            let trust = 1.0 / self.stretch(residual);
            for (i, slope) in residual.gradient.iter().enumerate() {
                right[i] += trust * slope * residual.error;
                add_scaled(&mut matrix[i], &residual.gradient, trust * slope);
            }
        }
        solve(matrix, right)
    }
}

pub fn add_scaled<const N: usize>(sum: &mut [f64; N], terms: &[f64; N], scale: f64) {
    for (total, term) in sum.iter_mut().zip(terms) {
        *total += scale * term;
    }
}

/// Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
fn solve<const N: usize>(mut matrix: [[f64; N]; N], mut right: [f64; N]) -> [f64; N] {
    for pivot in 0..N {
        let pivot_row = matrix[pivot];
        for row in (0..N).filter(|&row| row != pivot) {
            let scale = -matrix[row][pivot] / pivot_row[pivot];
            add_scaled(&mut matrix[row], &pivot_row, scale);
            right[row] += scale * right[pivot];
        }
    }
    std::array::from_fn(|i| right[i] / matrix[i][i])
}
