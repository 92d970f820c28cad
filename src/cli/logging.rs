//! Where `tracing` writes: a file that is made only when there is something to say.

use std::io::Write;
use std::path::Path;

pub fn start(folder: &Path) {
    let folder = folder.to_owned();
    let open = move || -> Box<dyn Write> {
        let file = std::fs::create_dir_all(&folder).and_then(|()| {
            std::fs::File::options().create(true).append(true).open(folder.join("tactus.log"))
        });
        match file {
            Ok(file) => Box::new(file),
            Err(_) => Box::new(std::io::sink()),
        }
    };
    // Its own complaints would go to standard error, over the screen.
    let _ = tracing_subscriber::fmt().with_writer(open).log_internal_errors(false).try_init();
}
