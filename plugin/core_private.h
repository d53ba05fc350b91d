// Every symbol of Valgrind's libraries that we use and its installed headers do not declare.
// configure link-tests each one, and finds them by the line on which a declaration starts.
#pragma once

#include "plugin/core.h"

extern const HChar *VG_(clo_toolname);
extern Bool VG_(clo_read_inline_info);
extern Int VG_(clo_error_exitcode);
extern Int VG_(clo_sanity_level);
extern Bool VG_(in_generated_code);

// Moves FD among the descriptors that the program can neither see nor close.
Int VG_(safe_fd)(Int fd);
SysRes VG_(do_syscall)(UWord number, UWord, UWord, UWord, UWord, UWord, UWord, UWord, UWord);

SysRes VG_(am_mmap_client_heap)(SizeT length, Int protection);
SysRes VG_(am_munmap_client)(Bool *held_code, Addr start, SizeT length);

// Changes whenever debug information is loaded or dropped.
UInt VG_(debuginfo_generation)(void);
Bool VG_(get_inst_offset_in_function)(DiEpoch epoch, Addr address, PtrdiffT *offset);
Bool VG_(get_fnname_no_cxx_demangle)(DiEpoch, Addr, const HChar **name, const InlIPCursor *);

typedef struct {
    Addr ip, sp, fp;
} UnwindRegisters;

// One step of the call-frame-information unwinder, reading only between the two limits.
Bool VG_(use_CF_info)(UnwindRegisters *registers, Addr lowest, Addr highest);

UInt VG_(get_n_errs_found)(void);
void VG_(show_all_errors)(Int verbosity, Bool xml);
void VG_(show_error_counts_as_XML)(void);

// The linker sends the core's calls of these to our __wrap_ functions.
void __real_vgPlain_nuke_all_threads_except(ThreadId survivor, Int reason);
Bool __real_vgPlain_should_we_trace_this_child(const HChar *program, const HChar **arguments);
ExeContext *__real_vgPlain_record_ExeContext(ThreadId thread, Word first_ip_delta);
Bool __real_vgPlain_gdbserver_report_signal(vki_siginfo_t *info, ThreadId thread);
void __real_sanityCheckIRSB(const IRSB *block, const HChar *caller, Bool flat, IRType word);

__typeof__(__real_vgPlain_nuke_all_threads_except) __wrap_vgPlain_nuke_all_threads_except;
__typeof__(__real_vgPlain_should_we_trace_this_child) __wrap_vgPlain_should_we_trace_this_child;
__typeof__(__real_vgPlain_record_ExeContext) __wrap_vgPlain_record_ExeContext;
__typeof__(__real_vgPlain_gdbserver_report_signal) __wrap_vgPlain_gdbserver_report_signal;
__typeof__(__real_sanityCheckIRSB) __wrap_sanityCheckIRSB;
