use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;

/// A file that will appear whole or not at all, and leave any old one alone until then.
pub struct NewFile(PathBuf);

impl NewFile {
    /// Fails now, rather than after a long run, if the file could not be written.
    pub fn prepare(path: &Path) -> Result<NewFile> {
        ensure!(
            !path.exists() || path.is_file(),
            "cannot write {}: it is not a plain file",
            path.display()
        );
        let file = NewFile(path.to_owned());
        AtomicWriteFile::open(path)
            .and_then(AtomicWriteFile::discard)
            .with_context(|| file.failure())?;
        Ok(file)
    }

    pub fn write(self, fill: impl FnOnce(&mut File) -> io::Result<()>) -> Result<()> {
        let write = || {
            let mut file = AtomicWriteFile::open(&self.0)?;
            fill(file.as_file_mut())?;
            file.commit()
        };
        write().with_context(|| self.failure())
    }

    fn failure(&self) -> String {
        format!("cannot write {}", self.0.display())
    }
}
