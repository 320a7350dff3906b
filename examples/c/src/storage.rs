//! Working memory that C owns. A tag in front tells storage that is ready from any other bytes.

use crate::pointers::usable;
use crate::status::{Outcome, snailgrid_status, status};

/// The tag comes first, so that it can be read before the rest is known to be a `T`.
#[repr(C)]
pub struct Tagged<T> {
    tag: u32,
    value: T,
}

/// A type of the header that holds a `Tagged<Self::Value>` and nothing else.
///
/// # Safety
/// It must be just that, and all zero bytes must be a `Value`, as the library promises of its own.
pub unsafe trait Storage: Sized {
    type Value;
    const TAG: u32;

    unsafe fn init(storage: *mut Self, size: usize) -> snailgrid_status {
        status(|| {
            usable(storage)?;
            if size < size_of::<Self>() {
                return Err(snailgrid_status::StorageTooSmall.into());
            }
            // SAFETY: it is aligned, and large enough by the caller's word.
            unsafe {
                storage.write_bytes(0, 1);
                storage.cast::<u32>().write(Self::TAG);
            }
            Ok(())
        })
    }

    unsafe fn view<'a>(storage: *const Self) -> Outcome<&'a Self::Value> {
        usable(storage)?;
        // SAFETY: the tag is there only if `init` has seen the size, and made the rest a `Value`.
        unsafe {
            if storage.cast::<u32>().read() != Self::TAG {
                return Err(snailgrid_status::StorageNotReady.into());
            }
            Ok(&(*storage.cast::<Tagged<Self::Value>>()).value)
        }
    }

    unsafe fn open<'a>(storage: *mut Self) -> Outcome<&'a mut Self::Value> {
        // SAFETY: as for `view`, and the caller vouches that nothing else is using it.
        unsafe {
            Self::view(storage)?;
            Ok(&mut (*storage.cast::<Tagged<Self::Value>>()).value)
        }
    }
}

/// A storage's name, size and alignment on the target, which `header` finds in the built library.
#[repr(C)]
pub struct Layout {
    marker: [u8; 16],
    name: [u8; 48],
    size: [u8; 4],
    align: [u8; 4],
}

impl Layout {
    pub const fn of<T>(name: &str) -> Self {
        let mut padded = [0; 48];
        padded.split_at_mut(name.len()).0.copy_from_slice(name.as_bytes());
        let [size, align] = [size_of::<T>() as u32, align_of::<T>() as u32];
        let (size, align) = (size.to_le_bytes(), align.to_le_bytes());
        Self { marker: *b"SNAILGRID LAYOUT", name: padded, size, align }
    }
}

/// Declares `$name`, the [`Storage`] of a `$value`. `$new` is evaluated at compile time, so that a
/// capacity which cannot work stops the build.
macro_rules! storage {
    ($name:ident, $value:ty, $tag:literal, $new:expr) => {
        #[repr(transparent)]
        pub struct $name($crate::storage::Tagged<$value>);

        // SAFETY: it is declared just above, and each value is built from the library's zeroed types.
        unsafe impl $crate::storage::Storage for $name {
            type Value = $value;
            const TAG: u32 = u32::from_le_bytes(*$tag);
        }

        const _: () = {
            let _ = core::mem::ManuallyDrop::<$value>::new($new);

            #[unsafe(export_name = concat!(stringify!($name), "_layout"))]
            static LAYOUT: $crate::storage::Layout =
                $crate::storage::Layout::of::<$name>(stringify!($name));
        };
    };
}
pub(crate) use storage;
