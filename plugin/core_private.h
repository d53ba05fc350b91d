// Every symbol of Valgrind's libraries that we use and its installed headers do not declare.
// configure link-tests each one, and finds them by the line on which a declaration starts.
#pragma once

#include "plugin/guest.h"

extern const HChar *VG_(clo_toolname);
extern Bool VG_(clo_read_inline_info);
extern Int VG_(clo_error_exitcode);
extern Int VG_(clo_sanity_level);
extern Bool VG_(in_generated_code);
extern Bool VG_(clo_exit_on_first_error);
extern const HChar *VG_(clo_soname_synonyms);
extern const HChar *VG_(clo_extra_debuginfo_path);
extern Bool VG_(clo_trace_children);
extern Bool VG_(clo_child_silent_after_fork);
extern Int VG_(clo_merge_recursive_frames);
extern Int VG_(clo_gen_suppressions);
extern Bool VG_(clo_show_error_list); // Later an Int, whose low byte serves as well.
extern Int VG_(cl_exec_fd);
extern Int VG_(fd_soft_limit);
extern Int VG_(fd_hard_limit);
extern UWord *VG_(client_auxv);
extern XArray *VG_(clo_suppressions);
extern XArray *VG_(clo_fullpath_after);
extern enum {
    SMC_CHECK_NONE,
    SMC_CHECK_STACK,
    SMC_CHECK_ALL,
    SMC_CHECK_NON_FILE
} VG_(clo_smc_check);
extern Bool vex_initdone;
extern VexControl vex_control; // VEX's own copy of clo_vex_control.

typedef struct {
    Int fd;
    enum { SINK_DESCRIPTOR, SINK_FILE, SINK_SOCKET } kind;
    HChar *file_name;
} OutputSink;

extern OutputSink VG_(log_output_sink);
extern OutputSink VG_(xml_output_sink);
extern const HChar *VG_(clo_log_fname_unexpanded);
extern const HChar *VG_(clo_xml_fname_unexpanded);
void VG_(print_preamble)(Bool logs_to_descriptor);
void VG_(elapsed_wallclock_time)(HChar *text, SizeT room);

// What the program has asked for, not what the core has installed.
SysRes VG_(do_sys_sigaction)(Int signal, const vki_sigaction_toK_t *, vki_sigaction_fromK_t *old);

extern UInt VG_(clo_max_threads);
extern Word VG_(clo_valgrind_stacksize);
extern void *syscallInfo; // A record for each thread.
void *VG_(get_ThreadState)(ThreadId thread);
Bool VG_(is_valid_tid)(ThreadId thread);
void VG_(clear_syscallInfo)(ThreadId thread);

// The top of the core's own stack for THREAD, which it makes once; 0 if it cannot.
Addr vgModuleLocal_allocstack(ThreadId thread);

// Moves FD among the descriptors that the program can neither see nor close.
Int VG_(safe_fd)(Int fd);
ThreadId VG_(lwpid_to_vgtid)(Int kernel_thread);
SysRes VG_(do_syscall)(UWord number, UWord, UWord, UWord, UWord, UWord, UWord, UWord, UWord);

// NULL for a system call that the core does not know.
void *vgModuleLocal_get_linux_syscall_entry(UInt number);

enum { CORE_ARENA, DEBUG_INFO_ARENA };
SizeT VG_(arena_malloc_usable_size)(Int arena, void *block);

SysRes VG_(am_mmap_anon_fixed_client)(Addr start, SizeT length, UInt protection);
SysRes VG_(am_mmap_file_float_valgrind)(SizeT length, UInt protection, Int fd, Off64T offset);
SysRes VG_(am_shared_mmap_file_float_valgrind)(SizeT length, UInt protection, Int fd, Off64T start);
Bool VG_(am_notify_mprotect)(Addr start, SizeT length, UInt protection);
Addr VG_(am_get_advisory_client_simple)(Addr start, SizeT length, Bool *is_found);
void VG_(am_set_segment_hasT)(Addr address);
SysRes VG_(am_munmap_client)(Bool *held_code, Addr start, SizeT length);

// The core's own way after a system call. The public one is allowed only in a client request.
void VG_(discard_translations)(Addr start, ULong length, const HChar *who);

// Changes whenever debug information is loaded or dropped.
UInt VG_(debuginfo_generation)(void);
Bool VG_(get_inst_offset_in_function)(DiEpoch epoch, Addr address, PtrdiffT *offset);
Bool VG_(get_fnname_raw)(DiEpoch epoch, Addr address, const HChar **name);
Int VG_(DebugInfo_syms_howmany)(const DebugInfo *object);
void VG_(DebugInfo_syms_getidx)(const DebugInfo *object, Int index, Addr *start, UInt *size,
                                const HChar **name, const HChar ***other_names, Bool *is_code,
                                Bool *is_resolver, Bool *is_global);
Addr VG_(redir_do_lookup)(Addr address, Bool *is_wrapped);

// A file that the core reads by blocks; NULL if it cannot be opened. The checksum is a CRC-32.
void *vgModuleLocal_img_from_local_file(const HChar *path);
UInt vgModuleLocal_img_calc_gnu_debuglink_crc32(void *image);
void vgModuleLocal_img_done(void *image);

// The core's copy of miniz. Returns how many bytes it wrote, or -1.
SizeT tinfl_decompress_mem_to_mem(void *out, SizeT room, const void *in, SizeT size, Int flags);

// As the core names functions. The result lasts until the next call.
void VG_(demangle)(Bool from_languages, Bool from_z_encoding, const HChar *, const HChar **result);

// The core's copy of libiberty.
typedef void DemangledText(const HChar *text, SizeT length, void *context);
Int cplus_demangle_v3_callback(const HChar *symbol, Int flags, DemangledText *, void *context);
Int rust_demangle_callback(const HChar *symbol, Int flags, DemangledText *, void *context);
HChar *dlang_demangle(const HChar *symbol, Int flags);

// One step of the call-frame-information unwinder, reading only between the two limits.
Bool VG_(use_CF_info)(UnwindRegisters *registers, Addr lowest, Addr highest);

// Whether gdb or vgdb is attached.
Bool remote_connected(void);

UInt VG_(get_n_errs_found)(void);
void VG_(show_all_errors)(Int verbosity, Bool xml, Int show_error_list); // The last from 3.23 on.
void VG_(show_error_counts_as_XML)(void);

// Lets other threads run. Call it where a system call could block.
void VG_(vg_yield)(void);
