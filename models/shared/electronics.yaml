# What the concept models of all electronic parts have in common.

# Words that start like this are no part numbers.
not_parts: [TO, SOT, SOD, SC, SO, SOP, SOIC, SSOP, TSOP, TSSOP, MSOP, DIP, PDIP, DFN, PDFN, TDFN, QFN, PQFN, SON, WSON, VSON,
  TDSON, TSDSON, HSOF, BGA, FBGA, TFBGA, PLCC, LFPAK, PG-TO, PG-TDSON, PG-TSDSON, PG-HSOF, PG-SOT, PRPAK, PPAK, PowerPAK, PowerDI, ISOPLUS,
  H2PAK, D2PAK, D3PAK, I2PAK, PLUS, ITO, AEC-Q, ISO, IEC, JESD, MIL-STD, MIL-PRF, UL, QS, Rev, Revision, Ver, PD, Fig, Page, Case, No]

grades:
  commercial: [commercial, com'l]
  industrial: [industrial]
  extended: [extended]
  automotive: [automotive]
  military: [military]

characteristics:
  package:
    title: Package
    text: true
    tells_parts_apart: true
    except: [toll free]
    means:
      TO-3: [TO-3, TO-204, TO-204AA]
      TO-3P: [TO-3P, TO-3PN]
      TO-18: [TO-18]
      TO-39: [TO-39]
      TO-92: [TO-92, TO-226, TO-226AA, SOT54]
      TO-92L: [TO-92L]
      TO-126: [TO-126, SOT32, TO-225, TO-225AA]
      TO-220: [TO-220, TO-220AB, SOT78, PG-TO220]
      TO-220F: [TO-220F, TO-220FP, ITO-220, ITO-220AB, TO-220 fullpak|fullpack]
      TO-247: [TO-247, TO-247AC, TO-247AD, PG-TO247]
      TO-251: [TO-251, TO-251A, TO-251AA, IPAK]
      TO-252: [TO-252, TO-252AA, DPAK, SOT428, PG-TO252]
      TO-262: [TO-262, TO-262AA, I2PAK, SOT226, PG-TO262]
      TO-263: [TO-263, TO-263AB, D2PAK, SOT404, PG-TO263]
      TO-264: [TO-264]
      TO-268: [TO-268]
      TOLL: [TOLL, HSOF-8, H-PSOF8L]
      SOT-23: [SOT-23, TO-236, TO-236AB]
      SOT-23-5: [SOT-23-5, SOT-25]
      SOT-23-6: [SOT-23-6, SOT-26, SOT457]
      SOT-89: [SOT-89]
      SOT-223: [SOT-223, TO-261]
      SOT-227: [SOT-227, SOT-227B]
      SOT-323: [SOT-323, SC-70]
      SOT-363: [SOT-363, SC-88]
      SOT-523: [SOT-523, SOT-416, SC-75]
      LFPAK56: [LFPAK56, SOT669]
      PowerPAK SO-8: [PowerPAK SO-8|SO-8L|SO-8DC]
      PowerPAK 1212-8: [PowerPAK 1212-8|1212-8S]
      TDSON-8: [TDSON-8, SuperSO8]
      DFN 5x6: [DFN5x6, PDFN5x6, PQFN5x6, PDFN56]
      DFN 3x3: [DFN3x3, PDFN3x3, PDFN33]
      DFN: [DFN, TDFN, UDFN, WSON, USON, UFDFPN8]
      SO: [SO-8, SO-14, SOP-8, SOIC-8, SOIC, SOP]
      DIP: [DIP, PDIP, DIP-8, PDIP8, CDIP, CERDIP]
      MSOP: [MSOP, MSOP-8, VSSOP]
      TSSOP: [TSSOP, TSSOP-8]
      TSOP: [TSOP, TSOP1, TSOPII, STSOP]
      SOJ: [SOJ]
      PLCC: [PLCC]
      BGA: [BGA, FBGA, TFBGA, VFBGA]
